package org.ibid.engine.topic.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.StringReader;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.ibid.api.Progress;
import org.ibid.api.topic.ExperimentOptions;
import org.ibid.api.topic.ExperimentResult;
import org.ibid.api.topic.ModelVariant;
import org.ibid.api.topic.PriorChoice;
import org.ibid.api.topic.TrainOptions;
import org.ibid.core.topic.TrainingData;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.LiteratureBuilder;
import org.ibid.engine.topic.Planted;
import org.ibid.engine.topic.training.SamplerInput;
import org.ibid.engine.topic.training.TrainingText;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class ExperimentTest {
    private static final Literature LITERATURE = Planted.LITERATURE;
    private static final TrainingText WHOLE = TrainingText.readAllWords(LITERATURE, 1, Progress.NONE);

    @Test
    void everyPaperIsTestedOnce() {
        var folds = new Folds(WHOLE, new PerplexityProtocol(), 1);
        assertThat(IntStream.range(0, Folds.COUNT)
                        .boxed()
                        .flatMap(fold -> folds.fold(fold).tests().stream())
                        .map(test -> test.shown().work()))
                .containsExactlyInAnyOrderElementsOf(
                        LITERATURE.corpus().papers().stream().boxed().toList());
    }

    /** Each word of each paper is its own, so any that is held out and yet reaches the sampler can be named. */
    @Test
    void noHeldOutWordOrLinkOfThePerplexityTestReachesTheSampler() {
        Literature literature = uniqueWords();
        Protocol.Fold fold =
                new Folds(TrainingText.readAllWords(literature, 1, Progress.NONE), new PerplexityProtocol(), 1).fold(0);
        TrainingData data = new SamplerInput(literature, fold.training(), Planted.OPTIONS).data();

        assertThat(fold.tests()).hasSize(2).allSatisfy(test -> {
            assertThat(test.heldOut()).hasSize(12);
            assertThat(Arrays.stream(test.heldOut()).mapToObj(fold.whole().vocabulary()::get))
                    .doesNotContainAnyElementsOf(fold.training().vocabulary());
            assertThat(data.links().documents()).doesNotContain(test.shown().work());
        });
        assertThat(data.tokenCount()).isEqualTo(6 * 16 + 2 * 4);
    }

    @Test
    void noHeldOutLinkOrCitingSentenceOfTheAuthorsTestReachesTheSampler() {
        Literature literature = uniqueWords();
        Protocol.Fold fold =
                new Folds(TrainingText.readAllWords(literature, 1, Progress.NONE), new AuthorsProtocol(), 1).fold(0);
        TrainingData data = new SamplerInput(literature, fold.training(), Planted.OPTIONS).data();

        assertThat(fold.tests()).hasSize(2).allSatisfy(test -> {
            assertThat(test.heldOut()).hasSize(6);
            for (int work : test.heldOut()) {
                assertThat(fold.training().vocabulary())
                        .noneMatch(word -> word.contains(literature.work(work).id()));
            }
        });
        assertThat(data.links().count()).isEqualTo(6 * 8 + 2 * 2);
        assertThat(data.links().targetCount()).isEqualTo(6 * 8 + 2 * 2);
    }

    /** With one topic, equation 10 is the smoothed frequency of each word. */
    @Test
    void thePerplexityOfOneTopicIsThatOfWordFrequencies() {
        TrainOptions training = Planted.OPTIONS.withIterations(1).withPriors(PriorChoice.FIXED);
        Protocol.Fold fold = new Folds(WHOLE, new PerplexityProtocol(), training.seed()).fold(0);
        Map<String, Long> uses = IntStream.range(0, fold.training().documents().size())
                .boxed()
                .flatMap(document -> fold.training().words(document).stream())
                .collect(Collectors.groupingBy(word -> word, Collectors.counting()));
        double total = fold.training().tokenCount() + 0.01 * uses.size();
        double meanLog = fold.tests().stream()
                .flatMapToInt(test -> Arrays.stream(test.heldOut()))
                .mapToDouble(word -> Math.log((uses.get(WHOLE.vocabulary().get(word)) + 0.01) / total))
                .average()
                .orElseThrow();

        var options = new ExperimentOptions(List.of(ModelVariant.ATM), List.of(1), training);
        ExperimentResult result = CrossValidation.run(LITERATURE, new PerplexityProtocol(), options, Progress.NONE);
        assertThat(result.results().getFirst().folds().getFirst())
                .isCloseTo(Math.exp(-meanLog), withinPercentage(0.001));
    }

    @Test
    void topicsPredictPlantedAuthorsBetterThanPopularityAndThePlotShowsBoth() throws Exception {
        var options = new ExperimentOptions(
                List.of(ModelVariant.ATM, ModelVariant.DYNAMIC), List.of(4), Planted.OPTIONS.withIterations(30));
        ExperimentResult result = CrossValidation.run(LITERATURE, new AuthorsProtocol(), options, Progress.NONE);

        List<ExperimentResult.Row> atTen =
                result.results().stream().filter(row -> row.cutoff() == 10).toList();
        assertThat(atTen).extracting(ExperimentResult.Row::model).containsExactly("Most cited", "Dynamic-ACT");
        assertThat(atTen.getLast().mean()).isGreaterThan(1.5 * atTen.getFirst().mean());
        assertThat(result.windows())
                .singleElement()
                .satisfies(windows -> assertThat(windows.meanSentences()).isBetween(1.1, 11.0));
        var plot = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(ExperimentPlot.svg(result))));
        assertThat(plot.getElementsByTagName("polyline").getLength()).isEqualTo(2);
        assertThat(plot.getElementsByTagName("circle").getLength())
                .isEqualTo(result.results().size());
    }

    /** Eight papers, each with eight citing sentences of two words that name the cited work. */
    private static Literature uniqueWords() {
        var papers = new LiteratureBuilder();
        for (char paper = 'a'; paper <= 'h'; paper++) {
            var text = new StringBuilder();
            for (char reference = 'a'; reference <= 'h'; reference++) {
                text.append("Before%1$s [@%1$s] after%1$s. ".formatted("work" + paper + reference));
            }
            papers.paper("paper" + paper).text(text.toString());
        }
        return papers.build();
    }
}
