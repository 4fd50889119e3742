package org.ibid.engine.link;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Links the references of a paper that was imported twice. Two databases copy the same printed list, so a reference
 * that is left over in each, with the same first author and year, is the same work.
 */
final class TwinLists {
    private final Records records;
    private final Clusters clusters;

    TwinLists(Records records, Clusters clusters) {
        this.records = records;
        this.clusters = clusters;
    }

    /** Finds all pairs before it joins any, so that the order of the records does not matter. */
    void join() {
        Int2IntMap firstRecords = new Int2IntOpenHashMap();
        List<Pair> pairs = new ArrayList<>();
        for (int record : describedRecords()) {
            int first = firstRecords.computeIfAbsent(clusters.root(header(record)), _ -> record);
            if (first != record) {
                pair(leftOver(first, record), leftOver(record, first), pairs);
            }
        }
        pairs.sort(Comparator.comparingInt((Pair pair) -> pair.one.rank()).thenComparingInt(pair -> pair.other.rank()));
        for (Pair pair : pairs) {
            if (mayJoin(pair.one, pair.other)) {
                clusters.join(pair.one, pair.other);
            }
        }
    }

    /** The records with a header and references, the most trusted first. */
    private List<Integer> describedRecords() {
        return IntStream.range(0, records.headers().length)
                .filter(record ->
                        header(record).isHeader() && records.references().length(record) > 0)
                .boxed()
                .sorted(Comparator.comparingInt((Integer record) -> records.headers()[record])
                        .thenComparing(records.references()::row, Arrays::compare))
                .toList();
    }

    /** The references of a record whose works its twin does not cite, by first author and year. */
    private Map<String, List<Description>> leftOver(int record, int twin) {
        IntSet shared = new IntOpenHashSet();
        references(twin).forEach(reference -> shared.add(clusters.root(reference)));
        Map<String, List<Description>> left = new TreeMap<>();
        for (Description reference : references(record)) {
            if (!reference.authors().isEmpty() && shared.add(clusters.root(reference))) {
                left.computeIfAbsent(reference.firstFamily() + reference.year(), _ -> new ArrayList<>())
                        .add(reference);
            }
        }
        return left;
    }

    private void pair(Map<String, List<Description>> ours, Map<String, List<Description>> theirs, List<Pair> pairs) {
        ours.forEach((key, references) -> {
            List<Description> others = theirs.getOrDefault(key, List.of());
            for (Description reference : references) {
                List<Description> fitting = fitting(reference, others);
                if (fitting.size() == 1
                        && fitting(fitting.getFirst(), references).size() == 1) {
                    pairs.add(new Pair(reference, fitting.getFirst()));
                }
            }
        });
    }

    private List<Description> fitting(Description reference, List<Description> others) {
        return others.stream().filter(other -> mayJoin(reference, other)).toList();
    }

    /** One database may give the article's number where the other gives its first page. */
    private boolean mayJoin(Description one, Description other) {
        Title first = clusters.title(one);
        Title second = clusters.title(other);
        Agreement volumes = clusters.volumes(one, other);
        return volumes != Agreement.DIFFERENT
                && (volumes == Agreement.SAME || clusters.pages(one, other) != Agreement.DIFFERENT)
                && !clusters.userIdsDiffer(one, other)
                && !clusters.doisDiffer(one, other)
                && !clusters.arePapers(one, other)
                && (first.isEmpty() || second.isEmpty() || !first.isUnrelatedTo(second));
    }

    private Description header(int record) {
        return records.descriptions().get(records.headers()[record]);
    }

    private List<Description> references(int record) {
        return Arrays.stream(records.references().row(record))
                .filter(rank -> rank != Linkage.NO_WORK)
                .mapToObj(records.descriptions()::get)
                .toList();
    }

    private record Pair(Description one, Description other) {}
}
