package org.ibid.engine.literature;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;

/**
 * Builds a literature in memory, with no linking. {@link #paper} and {@link #work} start a work, and the calls that
 * follow describe it:
 *
 * <pre>{@code
 * new LiteratureBuilder()
 *         .paper("p1").title("Green ports").year(2020).authors("Doe, Jane").text("Ships wait [@w1].").cites("w2")
 *         .work("w1").title("Queues at sea")
 *         .build();
 * }</pre>
 *
 * A person's id is their name as given here.
 */
public final class LiteratureBuilder {
    private static final Pattern MARKER = Pattern.compile("\\[@([^]]+)]");

    private final Map<String, Draft> drafts = new TreeMap<>();
    private final Map<String, List<String>> institutions = new TreeMap<>();
    private Draft current;

    private static final class Draft {
        boolean paper;
        int year = Corpus.UNKNOWN_YEAR;
        String title = "";
        String venue = "";
        String doi = "";
        String abstractText = "";
        String text = "";
        final List<String> authors = new ArrayList<>();
        final List<String> references = new ArrayList<>();
    }

    public LiteratureBuilder paper(String id) {
        work(id).current.paper = true;
        return this;
    }

    /** Starts a work that is only cited. One that needs no description may be left out. */
    public LiteratureBuilder work(String id) {
        current = drafts.computeIfAbsent(id, _ -> new Draft());
        return this;
    }

    public LiteratureBuilder title(String title) {
        current.title = title;
        return this;
    }

    public LiteratureBuilder year(int year) {
        current.year = year;
        return this;
    }

    public LiteratureBuilder venue(String venue) {
        current.venue = venue;
        return this;
    }

    public LiteratureBuilder doi(String doi) {
        current.doi = doi;
        return this;
    }

    /** Each name is "Family, Given" or "Family". */
    public LiteratureBuilder authors(String... names) {
        for (String name : names) {
            current.authors.add(name);
            institutions.putIfAbsent(name, List.of());
        }
        return this;
    }

    public LiteratureBuilder institutions(String person, String... names) {
        institutions.put(person, List.of(names));
        return this;
    }

    public LiteratureBuilder abstractText(String abstractText) {
        current.abstractText = abstractText;
        return this;
    }

    /** Sets the full text, in which each {@code [@id]} is a mention of that work and cites it. */
    public LiteratureBuilder text(String text) {
        current.text = text;
        MARKER.matcher(text).results().forEach(marker -> cites(marker.group(1)));
        return this;
    }

    public LiteratureBuilder cites(String... ids) {
        for (String id : ids) {
            current.references.add(id);
            drafts.computeIfAbsent(id, _ -> new Draft());
        }
        return this;
    }

    public Literature build() {
        List<String> ids = List.copyOf(drafts.keySet());
        List<String> names = List.copyOf(institutions.keySet());
        var references = new IntLists.Builder();
        var authors = new IntLists.Builder();
        int[] years = new int[ids.size()];
        var papers = new BitSet();
        List<Work> works = new ArrayList<>();
        List<String> abstracts = new ArrayList<>();
        List<FullText> texts = new ArrayList<>();
        drafts.forEach((id, draft) -> {
            int work = works.size();
            references.addRow(numbers(draft.references, ids)
                    .filter(cited -> cited != work)
                    .sorted()
                    .toArray());
            authors.addRow(numbers(draft.authors, names).toArray());
            years[work] = draft.year;
            papers.set(work, draft.paper);
            works.add(new Work(id, draft.title, draft.venue, "", "", draft.doi));
            abstracts.add(draft.abstractText);
            texts.add(fullText(draft.text, ids));
        });
        Corpus corpus = Corpus.of(references.build(), authors.build(), names.size(), years, papers);
        return new InMemory(corpus, works, names.stream().map(this::person).toList(), abstracts, texts);
    }

    private static IntStream numbers(List<String> keys, List<String> sorted) {
        return keys.stream()
                .mapToInt(key -> Collections.binarySearch(sorted, key))
                .distinct();
    }

    private static FullText fullText(String text, List<String> ids) {
        List<FullText.Mention> mentions = new ArrayList<>();
        for (Matcher marker = MARKER.matcher(text); marker.find(); ) {
            mentions.add(
                    new FullText.Mention(marker.start(), marker.end(), Collections.binarySearch(ids, marker.group(1))));
        }
        return new FullText(text, mentions);
    }

    private Person person(String name) {
        String[] parts = name.split(", ", 2);
        return new Person(name, parts[0], parts.length > 1 ? parts[1] : "", institutions.get(name));
    }

    private record InMemory(
            Corpus corpus, List<Work> works, List<Person> people, List<String> abstracts, List<FullText> texts)
            implements Literature {
        @Override
        public String fingerprint() {
            return Integer.toHexString(List.of(corpus.references(), corpus.authors(), works, people, abstracts, texts)
                    .hashCode());
        }

        @Override
        public Work work(int work) {
            return works.get(work);
        }

        @Override
        public Person person(int person) {
            return people.get(person);
        }

        @Override
        public OptionalInt findWork(String id) {
            return IntStream.range(0, works.size())
                    .filter(work -> work(work).id().equals(id)
                            || (!id.isEmpty() && work(work).doi().equals(id)))
                    .findFirst();
        }

        @Override
        public OptionalInt findPerson(String id) {
            return IntStream.range(0, people.size())
                    .filter(person -> person(person).id().equals(id))
                    .findFirst();
        }

        @Override
        public String abstractText(int work) {
            return abstracts.get(work);
        }

        @Override
        public FullText fullText(int work) {
            return texts.get(work);
        }

        @Override
        public long mentionCount() {
            return texts.stream().mapToLong(FullText::linkedMentionCount).sum();
        }
    }
}
