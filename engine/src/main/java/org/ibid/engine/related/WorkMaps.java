package org.ibid.engine.related;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ibid.api.related.WorkMap.Link;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.literature.Literature;

/** Finds the links to draw among a few works: every citation, and each work's ties to those most like it. */
final class WorkMaps {
    private static final int NEAREST = 3;

    private WorkMaps() {}

    static List<Link> links(Literature literature, int[] works) {
        double[][] similarities = cosines(literature.corpus(), works);
        boolean[][] near = new boolean[works.length][works.length];
        for (int i = 0; i < works.length; i++) {
            int self = i;
            for (int j : Ranking.top(similarities[i], other -> other != self, NEAREST)
                    .items()) {
                near[i][j] = true;
                near[j][i] = true;
            }
        }
        List<Link> links = new ArrayList<>();
        for (int i = 0; i < works.length; i++) {
            for (int j = 0; j < i; j++) {
                boolean forward = cites(literature.corpus(), works[i], works[j]);
                boolean backward = cites(literature.corpus(), works[j], works[i]);
                if (forward || backward || near[i][j]) {
                    String source = literature.work(works[forward ? i : j]).id();
                    String target = literature.work(works[forward ? j : i]).id();
                    links.add(new Link(source, target, forward || backward, similarities[i][j]));
                }
            }
        }
        return links;
    }

    private static boolean cites(Corpus corpus, int paper, int work) {
        IntLists references = corpus.references();
        return Arrays.binarySearch(references.values(), references.start(paper), references.end(paper), work) >= 0;
    }

    /** (co-citation + coupling) / √(links of one · links of the other). */
    private static double[][] cosines(Corpus corpus, int[] works) {
        double[][] shared = new double[works.length][works.length];
        countShared(corpus.citers(), works, shared);
        countShared(corpus.references(), works, shared);
        double[] links = new double[works.length];
        Arrays.setAll(links, i -> Math.max(1, shared[i][i]));
        for (int i = 0; i < works.length; i++) {
            for (int j = 0; j < works.length; j++) {
                shared[i][j] /= Math.sqrt(links[i] * links[j]);
            }
        }
        return shared;
    }

    private static void countShared(IntLists lists, int[] works, double[][] shared) {
        Int2ObjectMap<IntList> holders = new Int2ObjectOpenHashMap<>();
        for (int i = 0; i < works.length; i++) {
            for (int link : lists.row(works[i])) {
                holders.computeIfAbsent(link, _ -> new IntArrayList(1)).add(i);
            }
        }
        holders.values().forEach(group -> group.forEach(i -> group.forEach(j -> shared[i][j]++)));
    }
}
