package org.ibid.engine.topic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ibid.engine.topic.Planted.LITERATURE;
import static org.ibid.engine.topic.Planted.OPTIONS;
import static org.ibid.engine.topic.Planted.TRUTH;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibid.api.Progress;
import org.ibid.api.topic.AuthorProfile;
import org.ibid.api.topic.ModelVariant;
import org.ibid.api.topic.Topic;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.sample.FictionalLiterature;
import org.ibid.engine.text.Span;
import org.ibid.engine.topic.report.AuthorReport;
import org.ibid.engine.topic.report.TopicReports;
import org.ibid.engine.topic.training.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlantedRecoveryTest {
    private static final Map<ModelVariant, TopicModel> MODELS = new ConcurrentHashMap<>();

    @ParameterizedTest
    @EnumSource
    void everyModelRecoversThePlantedWords(ModelVariant variant) {
        TopicModel model = model(variant);
        List<Topic> topics = new TopicReports(model, 10).overview().topics();
        for (int planted = 0; planted < TRUTH.topics(); planted++) {
            assertThat(topics.get(Planted.topicOf(model, planted)).words())
                    .extracting(Topic.Word::word)
                    .hasSize(10)
                    .isSubsetOf(TRUTH.words(planted));
        }
        assertThat(topics).extracting(Topic::share).isSortedAccordingTo(Comparator.reverseOrder());
    }

    @ParameterizedTest
    @EnumSource
    void theProlificAuthorIsInterestedAndTheCitedOneInfluential(ModelVariant variant) {
        TopicModel model = model(variant);
        for (int planted = 0; planted < TRUTH.topics(); planted++) {
            Topic topic = new TopicReports(model, 2)
                    .details(Planted.topicOf(model, planted))
                    .topic();
            String prolific = LITERATURE
                    .person(Planted.person(TRUTH.prolificAuthor(planted)))
                    .id();
            String influential = LITERATURE
                    .person(Planted.person(TRUTH.influentialAuthor(planted)))
                    .id();
            assertThat(topic.interested())
                    .extracting(Topic.Interested::id)
                    .contains(prolific)
                    .doesNotContain(influential);
            assertThat(topic.influential())
                    .extracting(Topic.Influential::id)
                    .contains(influential)
                    .doesNotContain(prolific);
        }
    }

    @Test
    void dynamicWindowsFindThePlantedContextsBest() {
        assertThat(overlapWithContexts(ModelVariant.DYNAMIC))
                .isGreaterThan(0.8)
                .isGreaterThan(overlapWithContexts(ModelVariant.FIXED))
                .isGreaterThan(overlapWithContexts(ModelVariant.SENTENCE));
    }

    @Test
    void sharedCreditAddsUpToTheCitationsCountedDirectly() {
        TopicModel model = model(ModelVariant.SENTENCE);
        Corpus corpus = LITERATURE.corpus();
        double[] credit = new double[corpus.personCount()];
        double[] own = new double[corpus.personCount()];
        corpus.papers().stream().forEach(paper -> {
            for (int cited : corpus.references().row(paper)) {
                for (int author : corpus.authors().row(cited)) {
                    credit[author] += 1.0 / corpus.authors().length(cited);
                    boolean wroteBoth =
                            Arrays.stream(corpus.authors().row(paper)).anyMatch(other -> other == author);
                    own[author] += wroteBoth ? 1.0 / corpus.authors().length(cited) : 0;
                }
            }
        });
        assertThat(Arrays.stream(own).sum()).isPositive();
        for (int person = 0; person < credit.length; person++) {
            assertThat(model.counts(CountTable.CITED_PEOPLE).rowTotal(person)).isCloseTo(credit[person], within(1e-3));
            assertThat(model.counts(CountTable.SELF_CITED_PEOPLE).rowTotal(person))
                    .isCloseTo(own[person], within(1e-3));
        }
    }

    @Test
    void aNewTextFoldsIntoItsTopicAndPointsToItsInfluentialAuthor() {
        TopicModel model = model(ModelVariant.SENTENCE);
        double[] mixture = model.foldIn("Unheard-of " + String.join(" ", TRUTH.words(2)));
        assertThat(mixture[Planted.topicOf(model, 2)]).isGreaterThan(0.9);
        double[] people = IntStream.range(0, LITERATURE.corpus().personCount())
                .mapToDouble(model.citedPeople(mixture))
                .toArray();
        assertThat(Arrays.stream(people).sum()).isCloseTo(1, within(1e-4));
        assertThat(Ranking.top(people, _ -> true, 1).items())
                .containsExactly(Planted.person(TRUTH.influentialAuthor(2)));
    }

    @Test
    void anAuthorsProfileQuotesThoseWhoCiteThem() {
        TopicModel model = model(ModelVariant.SENTENCE);
        int person = Planted.person(TRUTH.influentialAuthor(1));
        AuthorProfile.Influence first = new AuthorReport(LITERATURE, person, 5)
                .profile(Optional.of(model), new int[0])
                .influences()
                .getFirst();
        assertThat(first.topic()).isEqualTo(Planted.topicOf(model, 1));
        assertThat(first.quotes()).hasSize(3).allSatisfy(quote -> {
            assertThat(quote.cited().authors())
                    .contains(LITERATURE.person(person).invertedName());
            assertThat(LITERATURE
                            .fullText(LITERATURE.findWork(quote.citing().id()).orElseThrow())
                            .text())
                    .contains(quote.sentence());
            assertThat(quote.sentence()).endsWith("].");
        });
    }

    /** The mean Jaccard index of windows and planted contexts, where those differ in topic from their paper. */
    private static double overlapWithContexts(ModelVariant variant) {
        var overlaps = new DoubleSummaryStatistics();
        for (int number = 0; number < TRUTH.papers(); number++) {
            FictionalLiterature.Paper paper = TRUTH.paper(number);
            int work = LITERATURE.findWork("fictional-" + (number + 1)).orElseThrow();
            for (int mention = 0; mention < paper.contexts().size(); mention++) {
                FictionalLiterature.Context context = paper.contexts().get(mention);
                if (context.topic() != paper.topic()) {
                    Span window = model(variant)
                            .window(work, LITERATURE.fullText(work).mentions().get(mention))
                            .orElseThrow();
                    double both = Math.min(window.end(), context.end()) - Math.max(window.start(), context.start());
                    overlaps.accept(
                            both / (Math.max(window.end(), context.end()) - Math.min(window.start(), context.start())));
                }
            }
        }

        return overlaps.getAverage();
    }

    /** The best fit of three seeds, since one chain with no topic to spare now and then merges two. */
    private static TopicModel model(ModelVariant variant) {
        return MODELS.computeIfAbsent(
                variant,
                _ -> Stream.of(1, 2, 3)
                        .map(seed -> Trainer.train(
                                LITERATURE, variant.applyTo(OPTIONS).withSeed(seed), Progress.NONE))
                        .max(Comparator.comparingDouble(
                                model -> model.header().info().logLikelihood()))
                        .orElseThrow());
    }
}
