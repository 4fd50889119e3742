package org.ibid.engine.link;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.literature.Person;
import org.ibid.engine.literature.Work;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;

/** Takes records one at a time, in any order, and links them. An instance serves one thread and one run. */
public final class Linker {
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private final List<String> ids = new ArrayList<>();
    private final IntArrayList headers = new IntArrayList();
    private final IntLists.Builder cited = new IntLists.Builder();

    /**
     * Adds the next record.
     *
     * @param source the path of its file, which tells apart tables that use the same ids
     * @param fullText whether it has a body, so that its label is the stem of its file
     */
    public void add(String source, Entry header, List<Entry> references, boolean fullText) {
        int work = number(header, fullText);
        if (!header.title().isEmpty()) {
            entries.set(work, header);
        }
        if (fullText && !header.label().isEmpty()) {
            ids.set(work, header.label());
        }
        headers.add(work);
        references.forEach(reference -> cited.add(number(reference, false)));
        cited.endRow();
    }

    private int number(Entry entry, boolean fullText) {
        String title = Keys.compact(entry.title() + entry.raw());
        String key = entry.identifiers().isEmpty() || fullText
                ? (title.isEmpty() && fullText ? entry.label() : "w" + Integer.toHexString(title.hashCode()))
                : Keys.identifier(Collections.min(entry.identifiers()));
        return numbers.computeIfAbsent(key, _ -> {
            entries.add(entry);
            ids.add(key);
            return ids.size() - 1;
        });
    }

    /** Links the records that were added. */
    public Linkage link(Corrections corrections) {
        List<String> sorted = ids.stream().distinct().sorted().toList();
        int[] rank = ids.stream()
                .mapToInt(id -> Collections.binarySearch(sorted, id))
                .toArray();
        Entry[] best = new Entry[sorted.size()];
        TreeMap<String, Person> people = new TreeMap<>();
        for (int i = 0; i < rank.length; i++) {
            best[rank[i]] = entries.get(i);
            entries.get(i)
                    .authors()
                    .forEach(
                            a -> people.putIfAbsent(id(a), new Person(id(a), a.family(), a.given(), a.institutions())));
        }
        List<String> personIds = List.copyOf(people.keySet());
        IntLists raw = cited.build();
        IntLists referenceWorks = new IntLists(
                raw.offsets(), Arrays.stream(raw.values()).map(i -> rank[i]).toArray());
        int[] recordWorks = headers.intStream().map(i -> rank[i]).toArray();
        IntLists records = new IntLists(
                        java.util.stream.IntStream.rangeClosed(0, recordWorks.length)
                                .toArray(),
                        recordWorks)
                .transpose(best.length);
        IntLists.Builder references = new IntLists.Builder();
        IntLists.Builder authors = new IntLists.Builder();
        List<Work> works = new ArrayList<>();
        BitSet papers = new BitSet();
        for (int work = 0; work < best.length; work++) {
            int self = work;
            Entry e = best[work];
            papers.set(work, records.length(work) > 0);
            references.addRow(Arrays.stream(records.row(work))
                    .flatMap(r -> Arrays.stream(referenceWorks.row(r)))
                    .filter(w -> w != self)
                    .sorted()
                    .distinct()
                    .toArray());
            authors.addRow(e.authors().stream()
                    .mapToInt(a -> Collections.binarySearch(personIds, id(a)))
                    .distinct()
                    .toArray());
            works.add(new Work(
                    sorted.get(work), e.title().isEmpty() ? e.raw() : e.title(), e.venue(), e.volume(), e.page(), ""));
        }
        int[] years = Arrays.stream(best).mapToInt(Entry::year).toArray();
        Corpus corpus = Corpus.of(references.build(), authors.build(), people.size(), years, papers);
        return new Linkage(
                corpus,
                works,
                List.copyOf(people.values()),
                recordWorks,
                referenceWorks,
                Map.of(),
                Map.of(),
                List.of(),
                List.of());
    }

    private static String id(Contributor author) {
        return Keys.words(author.given() + " " + author.family()).replace(' ', '-');
    }
}
