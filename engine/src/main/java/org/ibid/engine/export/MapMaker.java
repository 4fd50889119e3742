package org.ibid.engine.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nl.cwts.networkanalysis.Clustering;
import nl.cwts.networkanalysis.GradientDescentVOSLayoutAlgorithm;
import nl.cwts.networkanalysis.Layout;
import nl.cwts.networkanalysis.LeidenAlgorithm;
import nl.cwts.networkanalysis.Network;
import nl.cwts.util.LargeDoubleArray;
import nl.cwts.util.LargeIntArray;
import org.ibid.api.WorkSummary;
import org.ibid.api.export.MapOptions;
import org.ibid.api.export.ScienceMap;
import org.ibid.api.export.ScienceMap.Item;
import org.ibid.api.export.ScienceMap.Link;
import org.ibid.api.related.KernelGraph;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.literature.Literature;

/** Makes a map as VOSviewer does: links normalised by association strength, the VOS layout and Leiden clusters. */
public final class MapMaker {
    private static final int ATTRACTION = 2;
    private static final int REPULSION = 1;
    private static final double RESOLUTION = 1;
    private static final int CLUSTERING_ITERATIONS = 10;
    private static final int SMALLEST_CLUSTER = 3;

    private MapMaker() {}

    public static ScienceMap make(Literature literature, MapOptions options) {
        Corpus corpus = literature.corpus();
        IntLists shared = options.graph() == KernelGraph.COCITATION ? corpus.citers() : corpus.references();
        int[] candidates = mostCited(corpus, shared, options.top() == 0 ? MapOptions.MOST_WORKS : options.top());
        List<Link> candidateLinks = links(candidates, shared);
        if (candidateLinks.isEmpty()) {
            return new ScienceMap(
                    List.of(),
                    List.of(),
                    Arrays.stream(candidates).mapToObj(literature::workSummary).toList());
        }
        // Components are numbered from the largest.
        int[] component =
                network(candidates.length, candidateLinks).identifyComponents().getClusters();
        int[] works = IntStream.range(0, candidates.length)
                .filter(place -> component[place] == 0)
                .map(place -> candidates[place])
                .toArray();
        List<WorkSummary> unconnected = IntStream.range(0, candidates.length)
                .filter(place -> component[place] > 0)
                .mapToObj(place -> literature.workSummary(candidates[place]))
                .toList();
        List<Link> links = links(works, shared);

        Network network = network(works.length, links).createNormalizedNetworkUsingAssociationStrength();
        Layout layout = layout(network, new Random(options.seed()));
        Clustering clusters = clusters(network, new Random(options.seed()));
        List<Item> items = IntStream.range(0, works.length)
                .mapToObj(place -> new Item(
                        literature.workSummary(works[place]),
                        layout.getCoordinates(place)[0],
                        layout.getCoordinates(place)[1],
                        clusters.getCluster(place) + 1))
                .toList();
        return new ScienceMap(items, links, unconnected);
    }

    /** One is added to each count so that a paper that nobody cites can still be coupled. */
    private static int[] mostCited(Corpus corpus, IntLists shared, int top) {
        double[] scores = IntStream.range(0, corpus.workCount())
                .mapToDouble(work -> corpus.citers().length(work) + 1)
                .toArray();
        return Ranking.top(scores, work -> shared.length(work) > 0, top).items();
    }

    /** For each two works, the number of values that their rows have in common. */
    private static List<Link> links(int[] works, IntLists shared) {
        IntLists rows = IntLists.of(Arrays.stream(works).mapToObj(shared::row).toArray(int[][]::new));
        IntLists holders = rows.transpose(shared.rowCount());
        List<Link> links = new ArrayList<>();
        for (int source = 0; source < works.length; source++) {
            int[] strengths = new int[works.length];
            for (int value : rows.row(source)) {
                for (int target : holders.row(value)) {
                    strengths[target]++;
                }
            }
            for (int target = source + 1; target < works.length; target++) {
                if (strengths[target] > 0) {
                    links.add(new Link(source, target, strengths[target]));
                }
            }
        }
        return links;
    }

    private static Network network(int size, List<Link> links) {
        LargeIntArray[] ends = {
            new LargeIntArray(links.stream().mapToInt(Link::source).toArray()),
            new LargeIntArray(links.stream().mapToInt(Link::target).toArray())
        };
        var strengths =
                new LargeDoubleArray(links.stream().mapToDouble(Link::strength).toArray());
        return new Network(
                size,
                /* setNodeWeightsToTotalEdgeWeights= */ true,
                ends,
                strengths,
                /* sortedEdges= */ false,
                /* checkIntegrity= */ false);
    }

    private static Layout layout(Network network, Random random) {
        Layout layout = new GradientDescentVOSLayoutAlgorithm(ATTRACTION, REPULSION, 0, random).findLayout(network);
        layout.standardize(true);
        return layout;
    }

    private static Clustering clusters(Network network, Random random) {
        var leiden = new LeidenAlgorithm(RESOLUTION, CLUSTERING_ITERATIONS, LeidenAlgorithm.DEFAULT_RANDOMNESS, random);
        Clustering clusters = leiden.findClustering(network);
        leiden.removeSmallClustersBasedOnNNodes(network, clusters, SMALLEST_CLUSTER);
        clusters.orderClustersByNNodes();
        return clusters;
    }
}
