package org.ibid.core.topic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChainTest {
    private static final TrainingData DATA = PlantedCorpus.generate(2);
    private static final Priors PRIORS = Priors.symmetric(21, 0.5, 0.01, 0.01);

    private static Chain run(Chain chain, int sweeps) {
        IntStream.range(0, sweeps).forEach(_ -> chain.sweep());
        return chain;
    }

    private static Chain start(long seed, int threads) {
        return Chain.start(DATA, PRIORS, new SamplerOptions(seed, threads, false));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void recoversPlantedTopics(int threads) {
        Chain chain = run(start(1, threads), 20);
        for (int round = 0; round < 6; round++) {
            chain.learnPriors();
            run(chain, 10);
        }

        assertThat(purity(chain.counts().words())).isGreaterThan(0.97);
        assertThat(purity(chain.counts().cited())).isGreaterThan(0.97);
        assertThat(purity(chain.counts().owners())).isGreaterThan(0.95);
    }

    /** The share of the counts that agree with their topic's commonest planted topic. */
    private static double purity(TopicCounts counts) {
        int[][] byPlanted = new int[counts.topicCount()][PlantedCorpus.TOPICS];
        for (int row = 0; row < counts.rowCount(); row++) {
            for (int position = counts.start(row); position < counts.end(row); position++) {
                byPlanted[counts.topic(position)][row % PlantedCorpus.TOPICS] += counts.counts()[position];
            }
        }
        double agreeing = Arrays.stream(byPlanted)
                .mapToInt(row -> Arrays.stream(row).max().orElseThrow())
                .sum();
        return agreeing / Arrays.stream(counts.counts()).sum();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 100})
    void keepsCountsThatAgreeWithTheAssignments(int threads) {
        Chain chain = run(start(1, threads), 3);
        char[] topics = chain.snapshot().assignments().topics();
        double[][] words = new double[DATA.vocabularySize()][PRIORS.topicCount()];
        double[][] documents = new double[DATA.documentCount()][PRIORS.topicCount()];
        for (int document = 0; document < DATA.documentCount(); document++) {
            for (int token = DATA.words().start(document); token < DATA.words().end(document); token++) {
                words[DATA.words().value(token)][topics[token]]++;
                documents[document][topics[token]]++;
            }
        }

        assertThat(dense(chain.counts().words())).isDeepEqualTo(words);
        assertThat(dense(chain.documentTopics())).isDeepEqualTo(documents);
        assertThat(chain.linkTopics().topicTotals())
                .isEqualTo(chain.counts().cited().topicTotals());
        assertThat(Chain.resume(DATA, new SamplerOptions(1, 1, false), chain.snapshot())
                        .counts())
                .isEqualTo(chain.counts());
    }

    private static double[][] dense(TopicCounts counts) {
        return IntStream.range(0, counts.rowCount()).mapToObj(counts::meanRow).toArray(double[][]::new);
    }

    @Test
    void dependsOnTheSeedAlone() {
        Counts counts = run(start(7, 2), 3).counts();

        assertThat(run(start(7, 2), 3).counts()).isEqualTo(counts);
        assertThat(run(start(8, 2), 3).counts()).isNotEqualTo(counts);
    }

    @Test
    void resumesBitForBitAfterNewWindowsAndPriors() {
        Chain whole = run(start(7, 2), 3);
        whole.learnPriors();
        Spans windows = DATA.links().windows();
        int[] ends = IntStream.range(0, windows.count())
                .map(link -> link % 3 == 0 ? 0 : DATA.words().end(DATA.links().documents()[link]))
                .toArray();
        whole.replaceWindows(new Spans(windows.starts(), ends));
        whole.sweep();
        Chain resumed = Chain.resume(DATA, new SamplerOptions(7, 2, false), whole.snapshot());

        assertThat(run(resumed, 3).snapshot())
                .usingRecursiveComparison()
                .isEqualTo(run(whole, 3).snapshot());
        assertThat(resumed.counts()).isEqualTo(whole.counts());
    }

    /** With many topics most rows are listed, and with few they are not. */
    @ParameterizedTest
    @ValueSource(ints = {21, 700})
    void threadsGiveTheChainOfShardsThatTradeTheirChanges(int topics) {
        Priors priors = Priors.ofPaper(topics);
        List<Partition> parts = Partition.split(DATA, 3);
        List<Shard> shards = IntStream.range(0, parts.size())
                .mapToObj(index -> {
                    TrainingData own = parts.get(index).data();
                    return new Shard(own, Assignments.random(own, topics, Shard.seed(7, 0, index)), topics, false);
                })
                .toList();
        Counts counts = Counts.sum(shards.stream().map(Shard::counts).toList());
        for (int sweep = 1; sweep <= 3; sweep++) {
            List<Counts> terms = new ArrayList<>(List.of(counts));
            for (int index = 0; index < shards.size(); index++) {
                terms.add(shards.get(index).sweep(counts, priors, Shard.seed(7, sweep, index)));
            }
            counts = Counts.sum(terms);
        }

        assertThat(run(Chain.start(DATA, priors, new SamplerOptions(7, 3, false)), 3)
                        .counts())
                .isEqualTo(counts);
    }

    @Test
    void samplesAlikeWithAndWithoutVectors() {
        var start = Assignments.random(DATA, PRIORS.topicCount(), 1);
        var scalar = new Shard(DATA, start, PRIORS.topicCount(), false, new ScalarKernel());
        var vector = new Shard(DATA, start, PRIORS.topicCount(), false, new VectorKernel());

        assertThat(vector.sweep(vector.counts(), PRIORS, 5)).isEqualTo(scalar.sweep(scalar.counts(), PRIORS, 5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-300, 1e-12, 1e12})
    void survivesExtremePriors(double prior) {
        Chain chain =
                run(Chain.start(DATA, Priors.symmetric(21, prior, prior, prior), new SamplerOptions(1, 2, false)), 3);

        assertThat(chain.logLikelihood()).isFinite();
        assertThat(Arrays.stream(chain.counts().words().topicTotals()).sum()).isEqualTo(DATA.tokenCount());
        assertThat(Arrays.stream(chain.counts().owners().topics().values())
                        .max()
                        .orElseThrow())
                .isLessThan(21);
    }

    @Test
    void keepsEmptyDocumentsInPlace() {
        var words = IntLists.of(new int[0], new int[] {0, 1}, new int[0]);
        var owners = IntLists.of(new int[] {0}, new int[] {1}, new int[] {2});
        var data = new TrainingData(words, 2, owners, 3, Links.none());
        Chain chain = run(Chain.start(data, Priors.ofPaper(1), new SamplerOptions(1, 4, false)), 2);

        assertThat(dense(chain.documentTopics())).isDeepEqualTo(new double[][] {{0}, {2}, {0}});
        // With one topic, the two words are drawn from a Pólya urn.
        assertThat(chain.logLikelihood()).isCloseTo(Math.log(0.01 / 0.02 * 0.01 / 1.02) / 2, within(1e-12));
    }

    @Test
    void refusesTheSnapshotOfAnotherCorpus() {
        var state = new ChainState(1, PRIORS, DATA.links().windows(), Assignments.blank(3));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Chain.resume(DATA, new SamplerOptions(1, 1, false), state))
                .withMessageContaining("another size");
    }
}
