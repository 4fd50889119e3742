package org.ibid.engine.topic.evaluation;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.ibid.api.topic.ModelKind;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.topic.TopicModel;
import org.ibid.engine.topic.training.PaperText;
import org.ibid.engine.topic.training.TrainingText;

/** What a test paper holds back from training, and how a model is scored on it. */
public interface Protocol {
    /** The part of its words or its references that a test paper shows. */
    double SHOWN = 0.25;

    /** A test paper: what training sees of it, and the words or cited works that it does not see. */
    record TestPaper(PaperText shown, int[] heldOut) {}

    /**
     * One fold.
     *
     * @param whole the text before anything was held out, in whose numbers the test papers give their words
     * @param training all that training sees
     */
    record Fold(TrainingText whole, TrainingText training, List<TestPaper> tests) {}

    String measure();

    /** What a paper needs to be tested, for the user. */
    String requirement();

    /** The K of each score, or none where there is one score. */
    List<Integer> cutoffs();

    boolean canTest(PaperText paper);

    boolean canScore(ModelKind model);

    TestPaper holdOut(PaperText paper, RandomGenerator random);

    double[] score(TopicModel model, Fold fold);

    /** The scores of methods that need no model, by name. */
    Map<String, double[]> baselines(Corpus corpus, Fold fold);

    /** Picks which of so many items are shown. */
    static BitSet pickShown(int count, RandomGenerator random) {
        var shown = new BitSet();
        random.ints(0, count)
                .distinct()
                .limit(Math.max(1, Math.round(SHOWN * count)))
                .forEach(shown::set);
        return shown;
    }
}
