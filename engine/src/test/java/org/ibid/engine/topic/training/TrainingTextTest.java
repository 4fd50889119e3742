package org.ibid.engine.topic.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ibid.api.Progress;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.Window;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.literature.FullText;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.LiteratureBuilder;
import org.ibid.engine.topic.TopicModel;
import org.junit.jupiter.api.Test;

class TrainingTextTest {
    @Test
    void markersNumbersAndFillersGiveNoWords() {
        Literature literature = new LiteratureBuilder()
                .paper("p")
                .title("Neural MT")
                .text("We use 12 layers of p53 at x.org, e.g. xi [@smith]. Größe counts.")
                .build();
        assertThat(read(literature).words(0)).containsExactly("neural", "mt", "layers", "p53", "grösse", "counts");
    }

    @Test
    void aSuperscriptIsNoPartOfItsWord() {
        var body = new FullText("Dividing cells12 die.", List.of(new FullText.Mention(14, 16, 1)));
        List<String> seen = new ArrayList<>();
        PaperReader.read(0, "", body, new int[] {1}, word -> {
            seen.add(word);
            return 0;
        });
        assertThat(seen).containsExactly("dividing", "cells", "die");
    }

    @Test
    void rareWordsGoOnlyFromALargeCorpus() {
        var papers = new LiteratureBuilder().paper("rare").title("Zebra ports");
        IntStream.range(0, 20).forEach(number -> papers.paper("p" + number).title("Green ports"));
        assertThat(read(papers.build()).vocabulary()).containsExactly("green", "ports", "zebra");
        IntStream.range(20, 100).forEach(number -> papers.paper("p" + number).title("Green ports"));
        assertThat(read(papers.build()).vocabulary()).containsExactly("green", "ports");
    }

    @Test
    void aCorpusInAnotherLanguageLosesItsFunctionWords() {
        Literature german = new LiteratureBuilder()
                .paper("p")
                .title("Die Häfen und das Meer")
                .build();
        assertThat(read(german).vocabulary()).containsExactly("häfen", "meer");
    }

    @Test
    void windowsCoverTheSentenceOrTenWordsASide() {
        String text = "far ".repeat(5) + "near ".repeat(8) + "end. Ships [@w] wait. " + "Next ".repeat(9) + "far far.";
        Literature literature = new LiteratureBuilder()
                .paper("p")
                .title("Ports")
                .text(text.replace("Next", "Quay"))
                .build();
        assertThat(window(literature, Window.SENTENCE)).isEqualTo("Ships [@w] wait.");
        assertThat(window(literature, Window.FIXED))
                .isEqualTo("near ".repeat(8) + "end. Ships [@w] wait." + " Quay".repeat(9));
    }

    @Test
    void theModelFallsBackToWhatTheCorpusAllows() {
        var papers = new LiteratureBuilder().paper("p");
        assertThatThrownBy(() -> plan(papers.cites("w"))).hasMessageContaining("no text");
        assertThat(plan(papers.title("Ports")).options().model()).isEqualTo(ModelKind.ALT);
        assertThat(plan(papers.text("Ships [@w].")).options().model()).isEqualTo(ModelKind.ACT);
        assertThat(plan(papers).warnings()).singleElement().asString().contains("authors");
        assertThat(plan(papers.authors("Doe")).warnings()).isEmpty();

        var uncited = new LiteratureBuilder().paper("p").title("Ports");
        assertThat(plan(uncited).options().model()).isEqualTo(ModelKind.LDA);
        assertThat(plan(uncited.authors("Doe")).options().model()).isEqualTo(ModelKind.ATM);
    }

    @Test
    void coherenceIsOneForWordsThatAlwaysMeetAndMinusOneForThoseThatNever() {
        IntLists documents = IntLists.of(new int[] {0, 1, 3}, new int[] {0, 1}, new int[] {2, 3}, new int[] {2});
        assertThat(Coherence.of(List.of(new int[] {0, 1}, new int[] {0, 2}, new int[] {0, 3}), documents, 0, 1)
                        .scores())
                .containsExactly(1, -1, 0);
    }

    private static String window(Literature literature, Window window) {
        TopicModel model = Trainer.train(
                literature, TrainOptions.defaults().withWindow(window).withIterations(1), Progress.NONE);
        FullText text = literature.fullText(0);
        return model.window(0, text.mentions().getFirst()).orElseThrow().of(text.text());
    }

    private static TrainingPlan plan(LiteratureBuilder papers) {
        Literature literature = papers.build();
        return TrainingPlan.of(TrainOptions.defaults(), read(literature), literature.corpus());
    }

    private static TrainingText read(Literature literature) {
        return TrainingText.read(literature, 2, Progress.NONE);
    }
}
