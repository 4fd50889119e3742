package org.ibid.core.topic;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Gives each word in a window to one link. Where windows overlap, their links take turns. */
final class Dealer {
    static final int NO_LINK = -1;

    private Dealer() {}

    /** For each entry of the {@link Assignments}, its link. A link that gets no word has its own entry. */
    static int[] deal(TrainingData data) {
        Spans windows = data.links().windows();
        int[] links = new int[data.tokenCount() + windows.count()];
        Arrays.setAll(links, entry -> entry < data.tokenCount() ? NO_LINK : entry - data.tokenCount());
        int[] byStart = IntStream.range(0, windows.count())
                .filter(link -> !windows.isEmpty(link))
                .toArray();
        IntArrays.stableSort(byStart, (a, b) -> Integer.compare(windows.start(a), windows.start(b)));
        IntArrayList open = new IntArrayList();
        int next = 0;
        int turn = 0;
        for (int token = 0; token < data.tokenCount(); token++) {
            while (next < byStart.length && windows.start(byStart[next]) == token) {
                open.add(byStart[next++]);
            }
            while (!open.isEmpty() && links[token] == NO_LINK) {
                turn = turn < open.size() ? turn : 0;
                int link = open.getInt(turn);
                if (windows.end(link) <= token) {
                    open.removeInt(turn);
                } else {
                    links[token] = link;
                    links[data.tokenCount() + link] = NO_LINK;
                    turn++;
                }
            }
        }
        return links;
    }
}
