package org.ibid.api.cluster;

import static org.ibid.api.InvalidOptionException.require;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which works to cut from an OpenAlex snapshot. Seeds are always taken, and any other work must pass the topics and the
 * years.
 *
 * @param snapshot a folder, a file or a glob of works as JSON Lines, plain or compressed
 * @param output a folder that does not exist yet
 * @param seeds DOIs, or PubMed or OpenAlex ids
 * @param libraries files whose entries are seeds too
 * @param depth the steps from the seeds to what they cite and what cites them
 * @param topics ids or names of OpenAlex's topics, subfields, fields, domains or concepts, of which a work needs one
 * @param since the first year, or null
 * @param until the last year, or null
 */
public record CutOptions(
        String snapshot,
        String output,
        List<String> seeds,
        List<Path> libraries,
        int depth,
        List<String> topics,
        @Nullable Integer since,
        @Nullable Integer until) {
    public static final int DEFAULT_DEPTH = 1;

    public CutOptions {
        seeds = List.copyOf(seeds);
        libraries = List.copyOf(libraries);
        topics = List.copyOf(topics);
        require(!snapshot.isBlank() && !output.isBlank(), "Name the snapshot and a folder for the cut.");
        require(depth >= 0, "--depth must be 0 or more.");
        require(since == null || until == null || since <= until, "--since must not be after --until.");
    }

    /** Starts a cut, which still needs seeds, topics or years. */
    public static CutOptions of(String snapshot, String output) {
        return new CutOptions(snapshot, output, List.of(), List.of(), DEFAULT_DEPTH, List.of(), null, null);
    }

    public CutOptions withSeeds(List<String> seeds, List<Path> libraries) {
        return new CutOptions(snapshot, output, seeds, libraries, depth, topics, since, until);
    }

    public CutOptions withDepth(int depth) {
        return new CutOptions(snapshot, output, seeds, libraries, depth, topics, since, until);
    }

    public CutOptions withTopics(List<String> topics) {
        return new CutOptions(snapshot, output, seeds, libraries, depth, topics, since, until);
    }

    public CutOptions withYears(@Nullable Integer since, @Nullable Integer until) {
        return new CutOptions(snapshot, output, seeds, libraries, depth, topics, since, until);
    }

    public boolean hasSeeds() {
        return !seeds.isEmpty() || !libraries.isEmpty();
    }

    public boolean hasFilter() {
        return !topics.isEmpty() || since != null || until != null;
    }
}
