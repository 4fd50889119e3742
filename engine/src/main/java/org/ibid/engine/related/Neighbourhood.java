package org.ibid.engine.related;

import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.graph.CitationGraph;
import org.ibid.core.graph.SparseVector;
import org.ibid.engine.rank.Candidates;

/**
 * The part of the graph around some seeds, and the blend's features in it. Each step keeps only its largest entries, so
 * the cost hardly grows with the graph.
 */
final class Neighbourhood {
    private static final int CANDIDATES = 400;
    private static final int CANDIDATES_PER_SEED = 10;
    private static final int LINKING_PAPERS = 300;
    private static final int COMPANIONS = 40;
    private static final int PEERS = 100;

    private final Corpus corpus;
    private final CitationGraph graph;
    private final Ages ages;
    private final SparseVector seeds = new SparseVector();
    private final SparseVector walk = new SparseVector();
    private final SparseVector consensus = new SparseVector();
    private final SparseVector cocited;
    private final SparseVector peers;
    private final SparseVector citedByPeers;
    private final int seedCount;

    Neighbourhood(Corpus corpus, CitationGraph graph, Ages ages, List<Start> starts) {
        this.corpus = corpus;
        this.graph = graph;
        this.ages = ages;
        seedCount = starts.size();
        for (Start start : starts) {
            seeds.add(1, start.works());
            walk.add(1.0 / seedCount, start.walk());
            consensus.add(1.0 / seedCount, start.walk().map((_, share) -> Math.cbrt(share)));
        }
        SparseVector linking = graph.citing(specific(seeds));
        cocited = votes(linking.map((paper, weight) -> weight * weight / Math.sqrt(references(paper))), LINKING_PAPERS);
        SparseVector companions = cocited.largest(COMPANIONS);
        double best = Arrays.stream(companions.values()).max().orElse(1);
        SparseVector subject = new SparseVector().add(2, seeds).add(1 / best, companions);
        peers = graph.citing(specific(subject))
                .map((paper, weight) -> weight / Math.sqrt(5 + references(paper)))
                .largest(PEERS);
        citedByPeers = votes(peers.map((_, weight) -> weight * weight), PEERS);
    }

    /** Discounts each work by its fame, since a famous work says little about the subject of a paper that cites it. */
    private SparseVector specific(SparseVector works) {
        return works.map((work, weight) -> weight / Math.sqrt(1 + citations(work)));
    }

    /** What the weightiest of some papers cite, with recent papers counting most. */
    private SparseVector votes(SparseVector papers, int voters) {
        return graph.citedBy(
                papers.map((paper, weight) -> weight * ages.freshness(paper, 3)).largest(voters));
    }

    /** The mean of the seeds' walks. */
    SparseVector walk() {
        return walk;
    }

    /** The logarithm of how much a work is cited in the seeds' subject. */
    IntToDoubleFunction standing() {
        SparseVector local = graph.citedBy(peers.map((_, _) -> 1));
        return work -> 2 * Math.log1p(local.get(work));
    }

    Candidates candidates(int[] omitted) {
        int count = CANDIDATES + CANDIDATES_PER_SEED * seedCount;
        IntSet pool = new IntAVLTreeSet(consensus.largest(count).works());
        Arrays.stream(citedByPeers.largest(count / 3).works()).forEach(pool::add);
        Arrays.stream(omitted).forEach(pool::remove);
        return new Candidates(pool.toIntArray())
                .addLogRatio("walk.consensus", 0.03, consensus::get)
                .addLogRatio("kernel.peers", 0.01, citedByPeers::get)
                .add("citations.all", work -> Math.log1p(citations(work)))
                .add("time.recentCitations", work -> Math.log(0.5 + ages.recentCitations(work)))
                .add("time.new", work -> ages.freshness(work, 1))
                .add("author.shared", sharedAuthors());
    }

    private IntToDoubleFunction sharedAuthors() {
        var authors = new SparseVector();
        seeds.forEach((seed, weight) -> Arrays.stream(corpus.authors().row(seed))
                .forEach(author -> authors.add(
                        author, weight / seedCount / corpus.writings().length(author))));
        return work -> Math.sqrt(Arrays.stream(corpus.authors().row(work))
                .mapToDouble(authors::get)
                .sum());
    }

    private int citations(int work) {
        return corpus.citers().length(work);
    }

    private int references(int paper) {
        return corpus.references().length(paper);
    }
}
