package org.ibid.engine.sample;

import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** Sentence frames. They hold stop words only, so every word that a model sees is a planted one. */
final class Prose {
    private static final Pattern SLOT = Pattern.compile("_");
    private static final List<String> TITLES = List.of(
            "_ _ and the _ of _", "on the _ of _ _ in _", "_ and _ in _ _", "the _ _ as a _ for _ _", "_ _ with _ _");
    private static final List<String> SENTENCES = List.of(
            "the _ of a _ _ is the _ _ in the _ _",
            "_ _ and _ _ are not the _ of such _ _",
            "in this _ _, the _ was a _ for _ and _ _",
            "there is no _ _ if the _ _ is on a _ with _ _",
            "these _ _ will be the _ by _ _ or by _ _ _");

    private Prose() {}

    static String title(RandomGenerator random, Supplier<String> words) {
        return fill(TITLES, random, words);
    }

    /** A sentence without its full stop. */
    static String sentence(RandomGenerator random, Supplier<String> words) {
        return fill(SENTENCES, random, words);
    }

    private static String fill(List<String> frames, RandomGenerator random, Supplier<String> words) {
        String frame = frames.get(random.nextInt(frames.size()));
        return Lexicon.capitalized(SLOT.matcher(frame).replaceAll(_ -> words.get()));
    }
}
