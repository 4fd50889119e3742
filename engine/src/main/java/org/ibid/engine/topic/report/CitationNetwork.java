package org.ibid.engine.topic.report;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.ibid.api.PersonSummary;
import org.ibid.api.RankedWork;
import org.ibid.api.topic.AuthorProfile;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.literature.FullText;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.text.Sentences;
import org.ibid.engine.topic.Citations;

/**
 * The citations that one person makes and gets. Each question takes a weight for each citation, such as a topic's
 * share in it.
 */
final class CitationNetwork {
    /** Anything longer is a table or a list that the sentence splitter could not take apart. */
    private static final int LONGEST_QUOTE = 600;

    private final Literature literature;
    private final Corpus corpus;
    private final int person;
    private final List<Citation> made = new ArrayList<>();
    private final List<Citation> received = new ArrayList<>();

    /** @param number its position in the corpus's references */
    record Citation(int number, int citing, int cited) {}

    CitationNetwork(Literature literature, int person) {
        this.literature = literature;
        this.corpus = literature.corpus();
        this.person = person;
        IntLists references = corpus.references();
        for (int work : corpus.writings().row(person)) {
            for (int number = references.start(work); number < references.end(work); number++) {
                made.add(new Citation(number, work, references.value(number)));
            }
            for (int citing : corpus.citers().row(work)) {
                received.add(new Citation(Citations.find(references, citing, work), citing, work));
            }
        }
    }

    int citationCount() {
        return received.size();
    }

    double selfCitation() {
        return received.stream()
                .mapToInt(citation -> isOwn(citation) ? 1 : 0)
                .average()
                .orElse(0);
    }

    List<AuthorProfile.Tie> influencedBy(ToDoubleFunction<Citation> weight, int limit) {
        return ties(made, Citation::cited, weight, limit);
    }

    List<AuthorProfile.Tie> influenced(ToDoubleFunction<Citation> weight, int limit) {
        return ties(received, Citation::citing, weight, limit);
    }

    List<RankedWork> citedWorks(ToDoubleFunction<Citation> weight, int limit) {
        var scores = new Int2DoubleOpenHashMap();
        received.forEach(citation -> scores.addTo(citation.cited, weight.applyAsDouble(citation)));
        return Rankings.works(literature, Rankings.top(scores, limit));
    }

    /** Sentences of the weightiest citations, each from another paper, and other people's first. */
    List<AuthorProfile.Quote> quotes(ToDoubleFunction<Citation> weight, int limit) {
        List<Citation> ranked = received.stream()
                .filter(citation -> weight.applyAsDouble(citation) > 0)
                .sorted(Comparator.comparing(this::isOwn)
                        .thenComparingDouble(citation -> -weight.applyAsDouble(citation)))
                .toList();
        List<AuthorProfile.Quote> quotes = new ArrayList<>();
        var quoted = new IntOpenHashSet();
        for (int rank = 0; rank < ranked.size() && quotes.size() < limit; rank++) {
            if (quoted.add(ranked.get(rank).citing)) {
                quote(ranked.get(rank)).ifPresent(quotes::add);
            }
        }
        return quotes;
    }

    private Optional<AuthorProfile.Quote> quote(Citation citation) {
        FullText text = literature.fullText(citation.citing);
        return text.mentions().stream()
                .filter(mention -> mention.work() == citation.cited)
                .map(mention -> Sentences.around(text, mention.start()).of(text.text()))
                .filter(sentence -> sentence.length() <= LONGEST_QUOTE)
                .findFirst()
                .map(sentence -> new AuthorProfile.Quote(
                        literature.workSummary(citation.citing), literature.workSummary(citation.cited), sentence));
    }

    /** The authors at the other end of some citations. Self-citations would only list the person's co-authors. */
    private List<AuthorProfile.Tie> ties(
            List<Citation> citations, ToIntFunction<Citation> otherEnd, ToDoubleFunction<Citation> weight, int limit) {
        var scores = new Int2DoubleOpenHashMap();
        for (Citation citation : citations) {
            int other = otherEnd.applyAsInt(citation);
            double share = Citations.wrote(corpus, person, other) ? 0 : weight.applyAsDouble(citation);
            if (share > 0) {
                Arrays.stream(corpus.authors().row(other)).forEach(author -> scores.addTo(author, share));
            }
        }
        Ranking best = Rankings.top(scores, limit);
        return IntStream.range(0, best.size())
                .mapToObj(rank -> {
                    PersonSummary other = literature.personSummary(best.items()[rank]);
                    return new AuthorProfile.Tie(other.id(), other.name(), best.scores()[rank]);
                })
                .toList();
    }

    private boolean isOwn(Citation citation) {
        return Citations.wrote(corpus, person, citation.citing);
    }
}
