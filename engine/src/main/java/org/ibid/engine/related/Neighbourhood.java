package org.ibid.engine.related;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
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
    private static final int MOST_CITERS = 1000;
    private static final int LINKING_PAPERS = 300;
    private static final int COMPANIONS = 40;
    private static final int PEERS = 100;
    private static final int PAPERS_BY_TEXT = 50;

    /** A paper's vote fades by a factor of e in this many years. */
    private static final double VOTE_YEARS = 3;

    private final Corpus corpus;
    private final CitationGraph graph;
    private final Ages ages;
    private final Titles.Match text;
    private final int seedCount;

    /** The seeds and their stand-ins, with a weight of 1 / seedCount for each seed. */
    private final SparseVector seeds = new SparseVector();

    /** The mean of the cube roots of the seeds' walks, which favours works near several seeds. */
    private final SparseVector consensus = new SparseVector();

    /** The papers that cite the seeds and the works most co-cited with them. */
    private final SparseVector peers;

    Neighbourhood(Corpus corpus, CitationGraph graph, Ages ages, List<Start> starts, Titles.Match text) {
        this.corpus = corpus;
        this.graph = graph;
        this.ages = ages;
        this.text = text;
        seedCount = starts.size();
        for (Start start : starts) {
            seeds.add(1.0 / seedCount, start.works());
            start.walk().forEach((work, share) -> consensus.add(work, Math.cbrt(share) / seedCount));
        }
        SparseVector linking = citing(seeds).map((paper, weight) -> weight * weight / Math.sqrt(references(paper)));
        SparseVector companions = votes(linking, LINKING_PAPERS).largest(COMPANIONS);
        SparseVector subject = new SparseVector().add(2.0 * seedCount, seeds).add(1 / companions.max(), companions);
        peers = citing(subject)
                .map((paper, weight) -> weight / Math.sqrt(5 + references(paper)))
                .largest(PEERS);
    }

    /** The papers that cite some works. A famous work counts for less, since it says little about a paper's subject. */
    private SparseVector citing(SparseVector works) {
        return graph.citing(works.map((work, weight) -> weight / Math.sqrt(1 + citations(work))), MOST_CITERS);
    }

    /** What the weightiest of some papers cite, with recent papers counting most. */
    private SparseVector votes(SparseVector papers, int voters) {
        return graph.citedBy(papers.map((paper, weight) -> weight * ages.freshness(paper, VOTE_YEARS))
                .largest(voters));
    }

    /** The works that the learned model orders, with their features. */
    Candidates candidates(int[] omitted) {
        SparseVector peerVotes = votes(peers.map((_, weight) -> weight * weight), PEERS);
        SparseVector textVotes =
                votes(text.nearestPapers(PAPERS_BY_TEXT).map((_, score) -> score * score), PAPERS_BY_TEXT);
        int count = CANDIDATES + CANDIDATES_PER_SEED * seedCount;
        IntSet pool = new IntOpenHashSet(consensus.largest(count).works());
        Arrays.stream(peerVotes.largest(count / 3).works()).forEach(pool::add);
        Arrays.stream(textVotes.largest(count / 8).works()).forEach(pool::add);
        Arrays.stream(omitted).forEach(pool::remove);
        return new Candidates(pool.intStream().sorted().toArray())
                .addLogRatio("walk.consensus", 0.3, consensus::get)
                .addLogRatio("kernel.peer", 0.1, peers::get)
                .addLogRatio("kernel.citedByPeers", 0.01, peerVotes::get)
                .addLogRatio("text.title", 0.3, text::title)
                .addLogRatio("text.votes", 0.03, textVotes::get)
                .add("degree.citations", work -> Math.log1p(citations(work)))
                .add("degree.references", work -> Math.log1p(references(work)))
                .add("time.recentCitations", work -> Math.log(0.5 + ages.recentCitations(work)))
                .add("time.new", work -> ages.freshness(work, 1))
                .add("author.shared", sharedAuthors());
    }

    /**
     * The score at the important end of the dial: the logarithm of a work's citations from the peers, less a little for
     * those from anywhere, so that the subject's own classics come before works that every subject cites.
     */
    IntToDoubleFunction standing() {
        SparseVector local = graph.citedBy(peers);
        double floor = 0.02 * local.max();
        return work -> 2.5 * Math.log1p(local.get(work) / floor) - 0.25 * Math.log1p(citations(work));
    }

    /** A prolific author says less about a work's subject. */
    private IntToDoubleFunction sharedAuthors() {
        var authors = new SparseVector();
        seeds.forEach((seed, weight) -> Arrays.stream(corpus.authors().row(seed))
                .forEach(
                        author -> authors.add(author, weight / corpus.writings().length(author))));
        return work -> Math.sqrt(sumOver(corpus.authors().row(work), authors));
    }

    private static double sumOver(int[] numbers, SparseVector weights) {
        double sum = 0;
        for (int number : numbers) {
            sum += weights.get(number);
        }
        return sum;
    }

    private int citations(int work) {
        return corpus.citers().length(work);
    }

    private int references(int paper) {
        return corpus.references().length(paper);
    }
}
