package org.ibid.engine.topic.evaluation;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ibid.api.IbidException;
import org.ibid.engine.topic.training.PaperText;
import org.ibid.engine.topic.training.TrainingText;

/** Deals the papers that can be tested into four folds. */
public final class Folds {
    public static final int COUNT = 4;

    private final TrainingText whole;
    private final Protocol protocol;
    private final long seed;

    /** The documents that can be tested, shuffled. */
    private final int[] tested;

    /** @param whole a text with all its words, since held-out ones must have no say in the vocabulary */
    public Folds(TrainingText whole, Protocol protocol, long seed) {
        this.whole = whole;
        this.protocol = protocol;
        this.seed = seed;
        tested = IntStream.range(0, whole.documents().size())
                .filter(document -> protocol.canTest(whole.documents().get(document)))
                .toArray();
        if (tested.length < COUNT) {
            throw new IbidException("This test needs at least " + COUNT + " papers with " + protocol.requirement()
                    + ", and the workspace has " + tested.length + ".");
        }
        IntArrays.shuffle(tested, new Random(seed));
    }

    public int testPapers() {
        return tested.length;
    }

    public Protocol.Fold fold(int number) {
        var random = new SplittableRandom(seed + number);
        List<PaperText> shown = new ArrayList<>(whole.documents());
        List<Protocol.TestPaper> tests = new ArrayList<>();
        for (int place = number; place < tested.length; place += COUNT) {
            tests.add(protocol.holdOut(shown.get(tested[place]), random.split()));
            shown.set(tested[place], tests.getLast().shown());
        }
        return new Protocol.Fold(whole, new TrainingText(whole.vocabulary(), shown).withSelectedWords(), tests);
    }
}
