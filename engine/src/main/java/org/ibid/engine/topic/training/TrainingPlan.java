package org.ibid.engine.topic.training;

import java.util.ArrayList;
import java.util.List;
import org.ibid.api.IbidException;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.TrainOptions;
import org.ibid.core.corpus.Corpus;

/**
 * The options that a corpus allows.
 *
 * @param options with a model that the corpus can feed, and a definite number of topics
 * @param warnings how and why they differ from what was asked
 */
public record TrainingPlan(TrainOptions options, List<String> warnings) {
    private static final int FEWEST_TOPICS = 2;
    private static final int MOST_TOPICS = 200;
    private static final int PAPERS_PER_TOPIC = 4;
    private static final double WORDS_PER_TOPIC = 25;

    /** Falls back from ACT to ALT without mentions, to ATM without citations, and from there to LDA without authors. */
    public static TrainingPlan of(TrainOptions asked, TrainingText text, Corpus corpus) {
        if (text.vocabulary().isEmpty()) {
            throw new IbidException(
                    "The workspace has no text to find topics in. Import titles, abstracts or full texts;"
                            + " 'ibid related' and 'ibid important' work without topics.");
        }
        List<PaperText> papers = text.documents();
        List<String> warnings = new ArrayList<>();
        ModelKind model = asked.model();
        if (model.hasCitations() && papers.stream().allMatch(paper -> paper.references().length == 0)) {
            model = ModelKind.ATM;
            warnings.add("No paper has references, so the model has no citations and nobody is influential.");
        }
        if (model == ModelKind.ACT && papers.stream().noneMatch(TrainingPlan::hasLinkedMention)) {
            model = ModelKind.ALT;
            warnings.add("No paper marks its citations in a full text, so the model is ALT in place of ACT.");
        }
        if (model != ModelKind.LDA
                && papers.stream().allMatch(paper -> corpus.authors().length(paper.work()) == 0)) {
            model = model == ModelKind.ATM ? ModelKind.LDA : model;
            warnings.add("No paper names its authors, so each owns its own words and nobody is interested.");
        }
        int topics = asked.topics() == TrainOptions.AUTOMATIC ? suitableTopics(text) : asked.topics();
        return new TrainingPlan(asked.withModel(model).withTopics(topics), List.copyOf(warnings));
    }

    private static boolean hasLinkedMention(PaperText paper) {
        return paper.mentions().stream().anyMatch(mention -> paper.referenceTo(mention.work()) >= 0);
    }

    /** Grows with the fourth root of papers times tokens, and needs a few papers and words for each topic. */
    private static int suitableTopics(TrainingText text) {
        long papers = text.documents().stream()
                .filter(paper -> paper.words().length > 0)
                .count();
        double bySize = Math.pow((double) papers * text.tokenCount(), 0.25) / 4;
        double byWords = text.vocabulary().size() / WORDS_PER_TOPIC;
        long topics = Math.min(Math.round(Math.min(bySize, byWords)), papers / PAPERS_PER_TOPIC);
        long step = topics >= 50 ? 10 : topics >= 20 ? 5 : 1;
        return Math.clamp(Math.round((double) topics / step) * step, FEWEST_TOPICS, MOST_TOPICS);
    }
}
