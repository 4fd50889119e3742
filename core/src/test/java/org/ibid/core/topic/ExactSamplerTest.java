package org.ibid.core.topic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.topic.Posterior.Averages;
import org.ibid.core.topic.Posterior.Term;
import org.ibid.core.topic.Posterior.Token;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Two documents, whose word 0 has cells of its own and whose word 1 is listed. */
class ExactSamplerTest {
    private static final int SWEEPS = 15_000;
    private static final double TOLERANCE = 0.03;
    private static final Priors PRIORS = new Priors(new double[] {0.9, 0.5, 0.3, 0.2, 0.1}, 0.2, 0.25);
    private static final IntLists WORDS = IntLists.of(new int[] {0, 1, 1}, new int[] {2, 0});
    private static final int[] BOTH = {0, 1};
    private static final int[] FIRST = {0};
    private static final int[] SECOND = {1};

    record Model(TrainingData data, List<Token> tokens) {}

    static Stream<Named<Model>> models() {
        return Stream.of(
                Named.of("LDA", model(FIRST, Links.none(), new int[5][0])),
                Named.of("ATM", model(BOTH, Links.none(), new int[5][0])),
                Named.of("ALT", alt()),
                Named.of("CAT", cat()),
                Named.of("ACT with shared credit", act(SECOND)),
                Named.of("ACT with sampled credit", act(BOTH)));
    }

    private static Model alt() {
        var links = new Links(new int[] {1, 1}, IntLists.of(BOTH, SECOND), 3, Spans.empty(2));
        return model(BOTH, links, new int[][] {{}, {}, {}, {}, {}, BOTH, SECOND});
    }

    /** The first document's two links take turns. */
    private static Model cat() {
        var windows = new Spans(new int[] {0, 0, 3}, new int[] {3, 3, 5});
        var links = new Links(new int[] {0, 0, 1}, IntLists.of(FIRST, SECOND, SECOND), 3, windows);
        return model(BOTH, links, new int[][] {FIRST, SECOND, FIRST, SECOND, SECOND});
    }

    /** One mention with a window of two words, and one reference with no mention. */
    private static Model act(int[] targets) {
        var windows = new Spans(new int[] {1, 0}, new int[] {3, 0});
        var links = new Links(new int[] {0, 1}, IntLists.of(targets, FIRST), 3, windows);
        return model(BOTH, links, new int[][] {{}, targets, targets, {}, {}, {}, FIRST});
    }

    private static Model model(int[] firstOwners, Links links, int[][] targets) {
        var data = new TrainingData(WORDS, 3, IntLists.of(firstOwners, SECOND), 2, links);
        List<Token> tokens = Stream.iterate(0, entry -> entry < targets.length, entry -> entry + 1)
                .filter(entry -> entry < 5 || targets[entry].length > 0)
                .map(entry -> new Token(
                        entry, entry < 5 ? WORDS.value(entry) : -1, entry < 3 ? firstOwners : SECOND, targets[entry]))
                .toList();
        return new Model(data, tokens);
    }

    @Test
    void usesBothKindsOfWordRow() {
        RowLayout rows = Tables.of(act(BOTH).data, PRIORS.topicCount(), new ScalarKernel())
                .words()
                .layout;

        assertThat(rows.isListed(0)).isFalse();
        assertThat(rows.isListed(1)).isTrue();
    }

    @ParameterizedTest
    @MethodSource("models")
    void matchesTheEnumeratedPosterior(Model model) {
        Averages truth = Posterior.of(model.tokens, model.data, PRIORS);

        assertThat(sample(model, new ScalarKernel()).largestDifference(truth)).isLessThan(TOLERANCE);
    }

    @Test
    void matchesNoPosteriorThatLacksATerm() {
        Model model = act(BOTH);
        Averages sampled = sample(model, new ScalarKernel());

        assertThat(Term.values())
                .allSatisfy(term -> assertThat(
                                sampled.largestDifference(Posterior.of(model.tokens, model.data, PRIORS, term)))
                        .isGreaterThan(2 * TOLERANCE));
    }

    @Test
    void missesThePosteriorOnceTheUpdateIsBroken() {
        Model model = act(BOTH);
        Kernel withoutOwnerTotals = new ScalarKernel() {
            @Override
            public int total(int[] counts, int row, int width) {
                return 0;
            }
        };

        assertThat(sample(model, withoutOwnerTotals).largestDifference(Posterior.of(model.tokens, model.data, PRIORS)))
                .isGreaterThan(2 * TOLERANCE);
    }

    private static Averages sample(Model model, Kernel kernel) {
        int topics = PRIORS.topicCount();
        var shard = new Shard(model.data, Assignments.random(model.data, topics, 1), topics, true, kernel);
        var averages = new Averages(model.tokens, topics);
        for (int sweep = 1; sweep <= SWEEPS; sweep++) {
            shard.sweep(shard.counts(), PRIORS, Shard.seed(1, sweep, 0));
            averages.add(shard.assignments(), 1);
        }
        return averages;
    }
}
