package org.ibid.engine.suggest;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import org.ibid.api.Progress;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.rank.Example;
import org.ibid.engine.rank.Example.Baseline;
import org.ibid.engine.rank.TimeSplit;
import org.ibid.engine.rank.Weights;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.text.WordAnalyzer;

/**
 * Treats the hidden papers of a split as drafts. A hidden paper supplies its own query and its own answers; all else
 * comes from the library, which is made from the past.
 */
final class HiddenPapers {
    private static final int FEWEST_REFERENCES = 3;
    private static final int SENTENCES_PER_PAPER = 3;
    private static final int RARELY_CITED = 2;

    private final TimeSplit split;
    private final Library library;
    private final SearchIndexes indexes;
    private final Optional<TopicTrial> topics;
    private final Weights workWeights = Task.WORKS.defaultWeights();

    HiddenPapers(TimeSplit split, SearchIndexes indexes, Optional<TopicTrial> topics) {
        this.split = split;
        this.indexes = indexes;
        library = Library.of(split.past(), indexes, Progress.NONE);
        this.topics = topics;
    }

    /** Shows the title and abstract, and asks for the references. */
    List<Example> works(int paper) {
        return suits(paper) ? works(abstractOf(paper), split.knownReferences(paper)) : List.of();
    }

    /** Shows the authors too. */
    List<Example> worksWithAuthors(int paper) {
        int[] authors = knownAuthors(paper);
        return suits(paper) && authors.length > 0
                ? works(abstractOf(paper).withAuthors(authors), split.knownReferences(paper))
                : List.of();
    }

    /** Shows the authors and a random number of the references, and asks for the others. */
    List<Example> worksWithReferences(int paper) {
        if (!suits(paper)) {
            return List.of();
        }
        Random random = split.randomFor(paper);
        int[] references = IntArrays.shuffle(split.knownReferences(paper), random);
        int shown = random.nextInt(1, references.length);
        return works(
                abstractOf(paper).withAuthors(knownAuthors(paper)).withCited(Arrays.copyOf(references, shown)),
                Arrays.copyOfRange(references, shown, references.length));
    }

    /** Shows the title and abstract, and asks for the authors of the references. */
    IntFunction<List<Example>> authors() {
        double[] citers = new double[library.corpus().personCount()];
        library.corpus().papers().stream()
                .flatMap(paper -> Arrays.stream(Baselines.authorsCitedBy(library.corpus(), paper)))
                .forEach(person -> citers[person]++);
        Ranking mostCited = Scores.best(citers, Example.RANKS_SCORED);
        return paper -> {
            int[] targets = known(Baselines.authorsCitedBy(split.whole().corpus(), paper));
            if (!suits(paper) || targets.length == 0) {
                return List.of();
            }
            Query query = abstractOf(paper);
            Features people = new AuthorMatch(library, new TextMatch(library, query).rank(workWeights)).features();
            topics.ifPresent(trial -> trial.addToAuthors(people, query));
            return List.of(new Example(
                    people.candidates(_ -> true),
                    targets,
                    Arrays.stream(targets)
                            .filter(person -> citers[person] <= RARELY_CITED)
                            .toArray(),
                    new Baselines(library, indexes, query).forAuthors(() -> mostCited)));
        };
    }

    /** Shows the title, the abstract and one citing sentence without its markers, and asks what the sentence cites. */
    IntFunction<List<Example>> sentences() {
        var index = new SentenceIndex(split.past(), indexes, Progress.NONE);
        return paper -> {
            List<CitingSentence> sentences = sampleSentences(paper);
            if (sentences.isEmpty()) {
                return List.of();
            }
            Query draft = abstractOf(paper);
            Ranking forDraft = new TextMatch(library, draft).rank(workWeights);
            return sentences.stream()
                    .map(sentence -> {
                        Query query = draft.forSentence(sentence.wording());
                        int[] targets = knownWorks(sentence);
                        return new Example(
                                new SentenceMatch(library, index, query, forDraft)
                                        .features()
                                        .candidates(query.missing()),
                                targets,
                                split.rarelyCited(targets),
                                new Baselines(library, indexes, query).forSentence(index));
                    })
                    .toList();
        };
    }

    /** Shows the title and abstract, and asks who wrote them. */
    List<Example> reviewers(int paper) {
        int[] targets = knownAuthors(paper);
        if (targets.length == 0 || !hasWords(paper)) {
            return List.of();
        }
        Query query = abstractOf(paper);
        Features people = new ReviewerMatch(library, new TextMatch(library, query), workWeights).features();
        topics.ifPresent(trial -> trial.addToReviewers(people, query));
        return List.of(new Example(
                people.candidates(_ -> true),
                targets,
                Arrays.stream(targets)
                        .filter(person -> library.influence(person) <= RARELY_CITED)
                        .toArray(),
                new Baselines(library, indexes, query).forReviewers()));
    }

    private List<Example> works(Query query, int[] targets) {
        var baselines = new Baselines(library, indexes, query);
        List<Baseline> all = new ArrayList<>(baselines.forWorks());
        if (query.cited().length > 0) {
            all.addAll(baselines.forReferences());
        }
        var match = new WorkMatch(library, query);
        Features works = match.features();
        topics.ifPresent(trial -> trial.addToWorks(works, library, query, match.text()));
        return List.of(new Example(works.candidates(query.missing()), targets, split.rarelyCited(targets), all));
    }

    private List<CitingSentence> sampleSentences(int paper) {
        List<CitingSentence> sentences =
                new ArrayList<>(CitingSentence.in(split.whole().fullText(paper)));
        Collections.shuffle(sentences, split.randomFor(paper));
        return sentences.stream()
                .filter(sentence -> knownWorks(sentence).length > 0 && sentence.isSearchable())
                .limit(SENTENCES_PER_PAPER)
                .toList();
    }

    private boolean suits(int paper) {
        return split.knownReferences(paper).length >= FEWEST_REFERENCES && hasWords(paper);
    }

    private boolean hasWords(int paper) {
        return !WordAnalyzer.STEMMING.words(abstractOf(paper).summary()).isEmpty();
    }

    private Query abstractOf(int paper) {
        return Query.abstractOf(split.whole(), paper);
    }

    private int[] knownWorks(CitingSentence sentence) {
        return Arrays.stream(sentence.works()).filter(split.past()::isKnown).toArray();
    }

    private int[] knownAuthors(int paper) {
        return known(split.whole().corpus().authors().row(paper));
    }

    private int[] known(int[] people) {
        return Arrays.stream(people)
                .filter(person -> library.corpus().writings().length(person) > 0)
                .toArray();
    }
}
