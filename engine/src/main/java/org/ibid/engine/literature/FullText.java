package org.ibid.engine.literature;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The running text of a paper, with one paragraph on each line.
 *
 * @param mentions its citation markers, in order of position
 */
public record FullText(String text, List<Mention> mentions) {
    public static final FullText EMPTY = new FullText("", List.of());

    public FullText {
        mentions = List.copyOf(mentions);
    }

    /** The number of markers that lead to a work. */
    public long linkedMentionCount() {
        return mentions.stream()
                .filter(mention -> mention.work() != Mention.UNLINKED)
                .count();
    }

    /**
     * A marker from char {@code start} up to {@code end}.
     *
     * @param work the cited work, or {@link #UNLINKED} for a marker that leads to no other work
     */
    public record Mention(int start, int end, int work) {
        public static final int UNLINKED = -1;

        /** In a file, a mention is so many ints: its start, its end and its work. */
        public static final int INTS = 3;

        public static int[] pack(List<Mention> mentions) {
            return mentions.stream()
                    .flatMapToInt(mention -> IntStream.of(mention.start, mention.end, mention.work))
                    .toArray();
        }

        public static List<Mention> unpack(int[] packed) {
            List<Mention> mentions = new ArrayList<>();
            for (int at = 0; at < packed.length; at += INTS) {
                mentions.add(new Mention(packed[at], packed[at + 1], packed[at + 2]));
            }
            return mentions;
        }
    }
}
