package org.ibid.engine.suggest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibid.api.IbidException;
import org.ibid.api.draft.Draft;
import org.ibid.api.draft.DraftSummary;
import org.ibid.engine.link.Keys;
import org.ibid.engine.literature.FullText;
import org.ibid.engine.literature.FullText.Mention;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.search.Resolver;
import org.ibid.engine.search.SearchIndex;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.text.WordAnalyzer;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.draft.DraftReader;
import org.ibid.formats.input.Causes;

/** A draft that was read and placed in a literature: what it cites there, who wrote it, and whether it is there itself. */
final class Manuscript {
    /** Letters in a title that two different works are unlikely to share. */
    private static final int DISTINCTIVE_TITLE = 30;

    private static final int LONGEST_ABSTRACT = 3000;
    private static final int FEWEST_ABSTRACT_WORDS = 20;
    private static final double SAME_ABSTRACT = 0.7;

    private final String name;
    private final SourceRecord record;
    private final Literature literature;
    private final Resolver resolver;
    private final List<String> warnings;
    private final List<String> notFound = new ArrayList<>();
    private final List<NamedPerson> authors;
    private final Query query;

    /** Takes the names of authors beside those that the draft gives. */
    Manuscript(Draft draft, List<String> moreAuthors, Literature literature, SearchIndexes indexes) {
        var read = read(draft);
        name = draft.name();
        record = read.record();
        warnings = new ArrayList<>(read.warnings());
        this.literature = literature;
        resolver = indexes.resolver(literature);
        Query words = words();
        int[] itself = findItself(words, indexes.of(literature));
        authors = findAuthors(moreAuthors, itself);
        query = new Query(
                words.title(),
                words.abstractText(),
                words.body(),
                findReferences()
                        .filter(work -> Arrays.binarySearch(itself, work) < 0)
                        .toArray(),
                authors.stream().flatMapToInt(NamedPerson::likeliest).distinct().toArray(),
                itself);
        for (int work : itself) {
            warnings.add("The workspace holds this draft as "
                    + literature.work(work).id() + ". That work is left out, and its authors count as the draft's.");
        }
    }

    Query query() {
        return query;
    }

    List<NamedPerson> authors() {
        return authors;
    }

    /** Everyone who could be one of its authors. */
    Set<Integer> possibleAuthors() {
        Set<Integer> people = new HashSet<>();
        authors.forEach(author -> Arrays.stream(author.people()).forEach(people::add));
        return people;
    }

    List<String> warnings() {
        return warnings;
    }

    /** The sentences of its abstract and its body. */
    List<CitingSentence> sentences() {
        return Stream.of(new FullText(record.abstractText(), List.of()), body())
                .flatMap(text -> CitingSentence.allOf(text).stream())
                .toList();
    }

    /** Whether it is a single sentence, pasted to find a citation for it. */
    boolean isOneSentence() {
        return query.title().isEmpty()
                && query.body().isEmpty()
                && query.cited().length == 0
                && sentences().size() == 1;
    }

    DraftSummary summary() {
        return new DraftSummary(
                name,
                query.title(),
                authors.stream().map(NamedPerson::name).toList(),
                query.itself().length == 0
                        ? null
                        : literature.work(query.itself()[0]).id(),
                record.references().size(),
                notFound);
    }

    private static org.ibid.formats.draft.Draft read(Draft draft) {
        try {
            return switch (draft) {
                case Draft.OnDisk file -> DraftReader.read(file.path());
                case Draft.InMemory upload -> DraftReader.read(upload.name(), upload.content(), upload.companions());
            };
        } catch (IOException e) {
            throw new IbidException(Causes.problem(draft.name(), e).toString(), e);
        }
    }

    /** A short text without an abstract is its own abstract. */
    private Query words() {
        String title = record.entry().title();
        String body = CitingSentence.withoutMarkers(body());
        Query words = record.abstractText().isEmpty() && body.length() <= LONGEST_ABSTRACT
                ? Query.of(title, body, "")
                : Query.of(title, record.abstractText(), body);
        if (record.references().isEmpty()
                && stems(words.summary() + "\n" + body).isEmpty()) {
            throw new IbidException(name + ": the draft has no words to search with. Give a title and an abstract.");
        }
        return words;
    }

    private FullText body() {
        return new FullText(
                record.body().text(),
                record.body().anchors().stream()
                        .map(anchor -> new Mention(anchor.start(), anchor.end(), Mention.UNLINKED))
                        .toList());
    }

    /** By its identifiers or title, or by its abstract, since titles change between versions. */
    private int[] findItself(Query words, SearchIndex search) {
        Entry entry = record.entry();
        boolean distinctive = !entry.identifiers().isEmpty()
                || (!entry.title().isEmpty() && !entry.authors().isEmpty())
                || Keys.compact(entry.title()).length() >= DISTINCTIVE_TITLE;
        Set<String> own = stems(words.abstractText());
        IntStream sameAbstract = Arrays.stream(Scores.best(Scores.widen(search.paperScores(words.summary())), 2)
                        .items())
                .filter(paper -> isSameAbstract(own, stems(literature.abstractText(paper))));
        return IntStream.concat(distinctive ? versionsOf(entry) : IntStream.empty(), sameAbstract)
                .sorted()
                .distinct()
                .toArray();
    }

    private static boolean isSameAbstract(Set<String> these, Set<String> those) {
        long shared = these.stream().filter(those::contains).count();
        return shared >= FEWEST_ABSTRACT_WORDS && shared >= SAME_ABSTRACT * Math.max(these.size(), those.size());
    }

    private static Set<String> stems(String text) {
        return new HashSet<>(WordAnalyzer.STEMMING.words(text));
    }

    private IntStream findReferences() {
        IntStream.Builder found = IntStream.builder();
        for (Entry reference : record.references()) {
            int[] works = versionsOf(reference).toArray();
            if (works.length == 0) {
                notFound.add(describe(reference));
            }
            Arrays.stream(works).forEach(found);
        }
        return found.build().sorted().distinct();
    }

    /** The work that an entry describes, and its namesakes, such as a preprint that was not merged with it. */
    private IntStream versionsOf(Entry entry) {
        OptionalInt found = resolver.find(entry);
        String title = found.isPresent() ? literature.work(found.getAsInt()).title() : entry.title();
        return Keys.compact(title).length() < DISTINCTIVE_TITLE
                ? found.stream()
                : IntStream.concat(found.stream(), Arrays.stream(resolver.works(title)));
    }

    private static String describe(Entry reference) {
        if (reference.title().isEmpty()) {
            String handle = reference.identifiers().stream()
                    .map(Keys::identifier)
                    .findFirst()
                    .orElse(reference.label());
            return reference.raw().isEmpty() ? handle : reference.raw();
        }
        return reference.title() + (reference.year() == Entry.UNKNOWN_YEAR ? "" : " (" + reference.year() + ")");
    }

    private List<NamedPerson> findAuthors(List<String> typed, int[] itself) {
        var names = new NamedPerson.Finder(literature, resolver);
        List<NamedPerson> found = new ArrayList<>();
        for (Contributor author : record.entry().authors()) {
            found.add(names.of(author));
        }
        found.addAll(names.typed(typed));
        for (int work : itself) {
            Arrays.stream(literature.corpus().authors().row(work))
                    .filter(person -> found.stream().noneMatch(author -> author.couldBe(person)))
                    .mapToObj(names::of)
                    .forEach(found::add);
        }
        return found;
    }
}
