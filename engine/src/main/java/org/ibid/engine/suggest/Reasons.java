package org.ibid.engine.suggest;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.SparseVector;
import org.ibid.engine.text.WordAnalyzer;

/** Says why a work is suggested, in facts that a reader can look up. */
final class Reasons {
    private static final int MOST_CLAUSES = 3;
    private static final int MOST_WORDS = 3;

    private final Library library;
    private final Corpus corpus;
    private final Query query;
    private final TextMatch text;
    private final IntList nearest;
    private final IntSet cited;
    private final Set<String> words;
    private final Int2IntMap authorByWork = new Int2IntOpenHashMap();

    Reasons(Library library, Query query, TextMatch text) {
        this.library = library;
        this.corpus = library.corpus();
        this.query = query;
        this.text = text;
        nearest = IntList.of(text.nearest().items());
        cited = new IntOpenHashSet(query.cited());
        words = new HashSet<>(WordAnalyzer.STEMMING.words(query.summary()));
        for (int author : query.authors()) {
            Arrays.stream(corpus.writings().row(author)).forEach(work -> authorByWork.putIfAbsent(work, author));
        }
    }

    /** The first few facts that hold for a work. */
    String of(int work) {
        String facts = Stream.of(
                        nearness(work), votes(work), cocitation(work), coupling(work), authorship(work), title(work))
                .flatMap(Optional::stream)
                .limit(MOST_CLAUSES)
                .collect(Collectors.joining("; "));
        return facts.isEmpty() ? weakest(work) : facts;
    }

    private Optional<String> nearness(int work) {
        int rank = nearest.indexOf(work) + 1;
        return rank == 0 ? Optional.empty() : Optional.of("number " + rank + " of the papers nearest in subject");
    }

    private Optional<String> votes(int work) {
        int[] voters = nearest.intStream().filter(paper -> cites(paper, work)).toArray();
        return voters.length == 0
                ? Optional.empty()
                : Optional.of("cited by " + voters.length + " of the " + Phrases.count(nearest.size(), "nearest paper")
                        + (voters.length == 1 ? ": " : ", such as ") + library.name(voters[0]));
    }

    /** Names the reference whose citers overlap most with the work's, by cosine, and so not merely the most cited. */
    private Optional<String> cocitation(int work) {
        var together = new SparseVector();
        for (int paper : corpus.citers().row(work)) {
            if (!cited.isEmpty() && !query.isItself(paper)) {
                Arrays.stream(corpus.references().row(paper))
                        .filter(cited::contains)
                        .forEach(seed -> together.add(seed, 1));
            }
        }
        Ranking closest = Scores.best(together.map((seed, count) -> count / Math.sqrt(library.citations(seed))), 1);
        return Arrays.stream(closest.items())
                .mapToObj(seed -> "cited together with your reference " + library.name(seed) + " in "
                        + Phrases.count((long) together.get(seed), "paper"))
                .findFirst();
    }

    private Optional<String> coupling(int work) {
        long shared = Arrays.stream(corpus.references().row(work))
                .filter(cited::contains)
                .count();
        return shared == 0 ? Optional.empty() : Optional.of("cites " + shared + " of your references");
    }

    private Optional<String> authorship(int work) {
        if (authorByWork.containsKey(work)) {
            return Optional.of("written by the draft's author " + authorOf(work));
        }
        return Arrays.stream(corpus.citers().row(work))
                .filter(paper -> authorByWork.containsKey(paper) && !query.isItself(paper))
                .mapToObj(paper -> authorOf(paper) + " cited it in " + library.name(paper))
                .findFirst();
    }

    private String authorOf(int work) {
        return library.literature().person(authorByWork.get(work)).name();
    }

    /** Names the rarest words that the title shares with the query. */
    private Optional<String> title(int work) {
        String title = library.literature().work(work).title();
        List<String> shared = WordAnalyzer.STEMMING.tokens(title).stream()
                .filter(token -> words.contains(token.word()))
                .sorted(Comparator.comparingInt(token -> library.profiles().titlesWith(token.word())))
                .map(token -> "\"" + title.substring(token.start(), token.end()).toLowerCase(Locale.ROOT) + "\"")
                .distinct()
                .limit(MOST_WORDS)
                .toList();
        return shared.isEmpty() ? Optional.empty() : Optional.of("its title shares " + Phrases.list(shared));
    }

    private String weakest(int work) {
        if (text.reputation(work) > 0 || text.subject(work) > 0) {
            return "its own words, its references or the sentences that cite it share words with the draft";
        }
        int[] citers = corpus.citers().row(work);
        return "a few citations away from the draft"
                + (citers.length == 0 ? "" : "; cited by " + library.name(citers[0]));
    }

    private boolean cites(int paper, int work) {
        var references = corpus.references();
        return Arrays.binarySearch(references.values(), references.start(paper), references.end(paper), work) >= 0;
    }
}
