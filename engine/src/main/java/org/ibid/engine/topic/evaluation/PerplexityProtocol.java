package org.ibid.engine.topic.evaluation;

import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.ibid.api.IbidException;
import org.ibid.api.topic.ModelKind;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.topic.TopicModel;
import org.ibid.engine.topic.training.PaperText;

/**
 * Section 4.2 of Kataria et al.: a test paper shows a quarter of its words and none of its citations, and is scored on
 * the other words. Words outside the training vocabulary are skipped, and they are the same for every model.
 */
public final class PerplexityProtocol implements Protocol {
    @Override
    public String measure() {
        return "Perplexity";
    }

    @Override
    public String requirement() {
        return "two or more words";
    }

    @Override
    public List<Integer> cutoffs() {
        return List.of();
    }

    @Override
    public boolean canTest(PaperText paper) {
        return paper.words().length >= 2;
    }

    @Override
    public boolean canScore(ModelKind model) {
        return true;
    }

    @Override
    public TestPaper holdOut(PaperText paper, RandomGenerator random) {
        int[] words = paper.words();
        BitSet shown = Protocol.pickShown(words.length, random);
        return new TestPaper(
                paper.withWords(position -> shown.get(position) ? words[position] : PaperText.DROPPED)
                        .withReferences(_ -> false),
                IntStream.range(0, words.length)
                        .filter(position -> !shown.get(position))
                        .map(position -> words[position])
                        .toArray());
    }

    /** Equations 10 and 11: exp(−Σₙ log Σₖ θₖ φₖ(wₙ) / N), where θ is the mean over the paper's authors. */
    @Override
    public double[] score(TopicModel model, Fold fold) {
        int[] numbers = fold.whole().numbersIn(model.words());
        var logs = new DoubleSummaryStatistics();
        for (TestPaper test : fold.tests()) {
            IntToDoubleFunction probability =
                    model.wordProbabilities(model.ownersMixture(test.shown().work()));
            for (int word : test.heldOut()) {
                if (numbers[word] != PaperText.DROPPED) {
                    logs.accept(Math.log(probability.applyAsDouble(numbers[word])));
                }
            }
        }
        if (logs.getCount() == 0) {
            throw new IbidException(
                    "The corpus is too small for this test: no held-out word occurs in the other papers.");
        }
        return new double[] {Math.exp(-logs.getAverage())};
    }

    @Override
    public Map<String, double[]> baselines(Corpus corpus, Fold fold) {
        return Map.of();
    }
}
