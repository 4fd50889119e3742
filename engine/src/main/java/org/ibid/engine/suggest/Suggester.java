package org.ibid.engine.suggest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ibid.api.Progress;
import org.ibid.api.RankedWork;
import org.ibid.api.draft.Draft;
import org.ibid.api.draft.SuggestOptions;
import org.ibid.api.draft.Suggestions;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.rank.Weights;
import org.ibid.engine.search.SearchIndexes;

/** Finds the works and authors that one draft should cite and does not. */
public final class Suggester {
    /** A sentence is listed if a work that the draft lacks gets this share of its probability. */
    private static final double LEAST_SENTENCE_SHARE = 0.1;

    /** A work on the draft's very subject fits most sentences, and is worth naming only for those that it fits best. */
    private static final int SENTENCES_PER_WORK = 3;

    private static final Ranking NO_DRAFT = new Ranking(new int[0], new double[0]);

    private final Literature literature;
    private final SearchIndexes indexes;
    private final Rankers rankers;
    private final Progress progress;
    private final Manuscript manuscript;
    private final Query query;
    private final Library library;
    private final IntPredicate isMissing;

    /** Reads the draft. */
    public Suggester(
            Draft draft,
            List<String> authors,
            Literature literature,
            SearchIndexes indexes,
            Rankers rankers,
            Progress progress) {
        this.literature = literature;
        this.indexes = indexes;
        this.rankers = rankers;
        this.progress = progress;
        manuscript = new Manuscript(draft, authors, literature, indexes);
        query = manuscript.query();
        library = rankers.prepared(literature, Library.class, _ -> Library.of(literature, indexes, progress));
        isMissing = query.missing();
    }

    public Suggestions suggest(SuggestOptions options) {
        var match = new WorkMatch(library, query);
        boolean alone = manuscript.isOneSentence();
        Features features =
                alone ? new SentenceMatch(library, sentenceIndex(), query, NO_DRAFT).features() : match.features();
        Weights weights = weights(alone ? Task.SENTENCES : Task.worksFor(query));
        Ranking works = features.rank(weights, isMissing, options.top());
        List<String> warnings = new ArrayList<>(manuscript.warnings());
        if (works.size() == 0) {
            warnings.add("The draft has nothing in common with any other work of the workspace.");
        }
        var reasons = new Reasons(library, query, match.text());
        return new Suggestions(
                manuscript.summary(),
                IntStream.range(0, works.size())
                        .mapToObj(rank -> ranked(works, rank, reasons))
                        .toList(),
                authors(features, weights, options.top()),
                options.perSentence() == 0
                        ? List.of()
                        : sentences(alone ? NO_DRAFT : match.text().rank(weights(Task.WORKS)), options.perSentence()),
                warnings);
    }

    /** The authors of the shortlisted works or, where they are too few, of all works. */
    private List<Suggestions.Author> authors(Features works, Weights workWeights, int top) {
        Set<Integer> present = manuscript.possibleAuthors();
        for (int work : query.cited()) {
            Arrays.stream(library.corpus().authors().row(work)).forEach(present::add);
        }
        IntPredicate isAbsent = person -> !present.contains(person);
        var shortlisted = new AuthorMatch(library, workWeights.rank(works.candidates(isMissing), 0));
        AuthorMatch match = top > 0 && shortlisted.count(isAbsent) >= top
                ? shortlisted
                : new AuthorMatch(library, works.rank(workWeights, isMissing, 0));
        Ranking people = match.features().rank(weights(Task.AUTHORS), isAbsent, top);
        return IntStream.range(0, people.size())
                .mapToObj(rank -> new Suggestions.Author(
                        literature.personSummary(people.items()[rank]),
                        people.scores()[rank],
                        match.reason(people.items()[rank])))
                .toList();
    }

    private List<Suggestions.Sentence> sentences(Ranking forDraft, int limit) {
        SentenceIndex index = sentenceIndex();
        Weights weights = weights(Task.SENTENCES);
        List<Suggestions.Sentence> all = manuscript.sentences().parallelStream()
                .filter(CitingSentence::isSearchable)
                .map(sentence -> forSentence(sentence, index, forDraft, weights, limit))
                .flatMap(Optional::stream)
                .toList();
        Map<String, Integer> led = new HashMap<>();
        Set<Suggestions.Sentence> kept = new HashSet<>();
        for (Suggestions.Sentence sentence : all.stream()
                .sorted(Comparator.comparingDouble(each -> -best(each).score()))
                .toList()) {
            if (led.merge(best(sentence).work().id(), 1, Integer::sum) <= SENTENCES_PER_WORK) {
                kept.add(sentence);
            }
        }
        return all.stream().filter(kept::contains).toList();
    }

    private static RankedWork best(Suggestions.Sentence sentence) {
        return sentence.works().getFirst().ranked();
    }

    /** What the draft cites competes too, so that a sentence which has its citation leaves little for the others. */
    private Optional<Suggestions.Sentence> forSentence(
            CitingSentence sentence, SentenceIndex index, Ranking forDraft, Weights weights, int limit) {
        Query words = query.forSentence(sentence.wording());
        var match = new SentenceMatch(library, index, words, forDraft);
        Ranking all = weights.rank(match.features().candidates(words.missing()), 0);
        int[] ranks = IntStream.range(0, all.size())
                .filter(rank -> isMissing.test(all.items()[rank]))
                .limit(limit)
                .toArray();
        if (ranks.length == 0 || all.scores()[ranks[0]] < LEAST_SENTENCE_SHARE) {
            return Optional.empty();
        }
        var reasons = new Reasons(library, words, match.text());
        List<Suggestions.Citation> works = Arrays.stream(ranks)
                .mapToObj(rank -> new Suggestions.Citation(
                        ranked(all, rank, reasons),
                        match.example(all.items()[rank]).orElse(null)))
                .toList();
        return Optional.of(new Suggestions.Sentence(sentence.text(), works));
    }

    private RankedWork ranked(Ranking ranking, int rank, Reasons reasons) {
        int work = ranking.items()[rank];
        return new RankedWork(literature.workSummary(work), ranking.scores()[rank], reasons.of(work));
    }

    private SentenceIndex sentenceIndex() {
        return rankers.prepared(literature, SentenceIndex.class, _ -> new SentenceIndex(literature, indexes, progress));
    }

    private Weights weights(Task task) {
        return rankers.weights(task.job());
    }
}
