package org.ibid.core.topic;

/**
 * How a chain runs. The same data, priors and options give the same chain, bit for bit.
 *
 * @param threads the number of shards, each of which sees the others' changes only between sweeps
 * @param exact whether to draw one token at a time, which on one thread is the exact Gibbs sampler up to rounding
 */
public record SamplerOptions(long seed, int threads, boolean exact) {
    public SamplerOptions {
        if (threads < 1) {
            throw new IllegalArgumentException("The number of threads must be at least 1");
        }
    }
}
