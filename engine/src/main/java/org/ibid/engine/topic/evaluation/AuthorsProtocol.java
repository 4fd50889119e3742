package org.ibid.engine.topic.evaluation;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import org.ibid.api.IbidException;
import org.ibid.api.topic.ModelKind;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.topic.CountTable;
import org.ibid.engine.topic.TopicModel;
import org.ibid.engine.topic.training.PaperText;
import org.ibid.engine.topic.training.Passage;

/**
 * Section 4.3 of Kataria et al.: a test paper shows a quarter of its references, and is scored on the authors of the
 * others. It shows its text too, less every sentence that may cite a held-out work. The authors of the shown references
 * are neither ranked nor counted.
 */
public final class AuthorsProtocol implements Protocol {
    private static final List<Integer> CUTOFFS = List.of(1, 5, 10, 20, 30, 40, 50);

    @Override
    public String measure() {
        return "Precision@K";
    }

    @Override
    public String requirement() {
        return "two or more references";
    }

    @Override
    public List<Integer> cutoffs() {
        return CUTOFFS;
    }

    @Override
    public boolean canTest(PaperText paper) {
        return paper.references().length >= 2;
    }

    @Override
    public boolean canScore(ModelKind model) {
        return model.hasCitations();
    }

    @Override
    public TestPaper holdOut(PaperText paper, RandomGenerator random) {
        int[] references = paper.references();
        BitSet picked = Protocol.pickShown(references.length, random);
        IntPredicate shown = work -> paper.referenceTo(work) >= 0 && picked.get(paper.referenceTo(work));
        var hiddenWords = new BitSet();
        for (PaperText.Mention mention : paper.mentions()) {
            if (!shown.test(mention.work())) {
                Passage sentence = paper.sentences().get(mention.sentence());
                hiddenWords.set(sentence.start(), sentence.end());
            }
        }
        return new TestPaper(
                paper.withWords(position -> hiddenWords.get(position) ? PaperText.DROPPED : paper.words()[position])
                        .withReferences(shown),
                Arrays.stream(references).filter(shown.negate()).toArray());
    }

    /** People are ranked by equation 12. */
    @Override
    public double[] score(TopicModel model, Fold fold) {
        IntLists credited = model.counts(CountTable.CITED_PEOPLE).topics();
        return precision(model.literature().corpus(), fold, paper -> {
            IntToDoubleFunction probability = model.citedPeople(model.ownersMixture(paper));
            return person -> credited.length(person) == 0 ? 0 : probability.applyAsDouble(person);
        });
    }

    /** People are ranked by how many training papers cite them. */
    @Override
    public Map<String, double[]> baselines(Corpus corpus, Fold fold) {
        int[] citers = new int[corpus.personCount()];
        for (PaperText paper : fold.training().documents()) {
            authorsOf(corpus, paper.references()).forEach((int person) -> citers[person]++);
        }
        return Map.of("Most cited", precision(corpus, fold, _ -> person -> citers[person]));
    }

    private static double[] precision(Corpus corpus, Fold fold, IntFunction<IntToDoubleFunction> scoresForPaper) {
        double[] hits = new double[CUTOFFS.size()];
        double[] scores = new double[corpus.personCount()];
        int papers = 0;
        for (TestPaper test : fold.tests()) {
            IntSet shown = authorsOf(corpus, test.shown().references());
            IntSet cited = authorsOf(corpus, test.heldOut());
            if (!shown.containsAll(cited)) {
                papers++;
                Arrays.setAll(scores, scoresForPaper.apply(test.shown().work()));
                int[] ranked = Ranking.top(scores, person -> !shown.contains(person), CUTOFFS.getLast())
                        .items();
                Arrays.setAll(
                        hits,
                        at -> hits[at]
                                + Arrays.stream(ranked)
                                        .limit(CUTOFFS.get(at))
                                        .filter(cited::contains)
                                        .count());
            }
        }
        if (papers == 0) {
            throw new IbidException("This test needs references that name their authors, and the corpus has too few.");
        }
        for (int at = 0; at < hits.length; at++) {
            hits[at] /= (double) papers * CUTOFFS.get(at);
        }
        return hits;
    }

    private static IntSet authorsOf(Corpus corpus, int[] works) {
        return IntOpenHashSet.toSet(Arrays.stream(works)
                .flatMap(work -> Arrays.stream(corpus.authors().row(work))));
    }
}
