package org.ibid.engine.link;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.link.Description.Role;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;

/**
 * The records to link, with each distinct entry held once. A reference that was seen before costs four bytes.
 *
 * @param descriptions in order of {@linkplain Description#rank rank}
 * @param headers for each record, the rank of its header
 * @param references for each record, the rank of each reference, or {@link Linkage#NO_WORK} for an empty one
 */
record Records(List<Description> descriptions, int[] headers, IntLists references) {
    /** Collects records, and at the end puts their descriptions in an order that depends on content alone. */
    static final class Builder {
        private static final int SHORTEST_TELLING_RAW = 25;

        private final Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();
        private final LongArrayList fingerprints = new LongArrayList();
        private final List<Description> descriptions = new ArrayList<>();
        private final Long2ObjectMap<Name> names = new Long2ObjectOpenHashMap<>();
        private final IntArrayList headers = new IntArrayList();
        private final IntLists.Builder references = new IntLists.Builder();
        private final LongSet seen = new LongOpenHashSet();

        /** The records that repeat an earlier one, and so have no vote. */
        private final BitSet copies = new BitSet();

        private String source = "";
        private long sourceHash = Fingerprint.of("");

        Builder() {
            numbers.defaultReturnValue(-1);
        }

        void add(String file, Entry header, List<Entry> cited, Role role) {
            if (!file.equals(source)) {
                source = file;
                sourceHash = Fingerprint.of(file);
            }
            long[] hashes = new long[cited.size()];
            Arrays.setAll(hashes, i -> fingerprint(cited.get(i)));
            long own = Fingerprint.of(Fingerprint.of(fingerprint(header), header.label()), role.name());
            long whole = Arrays.stream(hashes).reduce(own, Fingerprint::of);
            copies.set(headers.size(), !seen.add(whole));
            headers.add(number(header.identifiers().isEmpty() ? whole : own, header, role));
            for (int i = 0; i < hashes.length; i++) {
                Entry reference = cited.get(i);
                if (!isVague(reference)) {
                    references.add(number(hashes[i], reference, Role.REFERENCE));
                } else if (isEmpty(reference)) {
                    references.add(Linkage.NO_WORK);
                } else {
                    references.add(number(Fingerprint.of(whole, hashes[i]), reference, Role.REFERENCE));
                }
            }
            references.endRow();
        }

        /** Two papers that both cite "Personal communication, 2010" do not cite one work. */
        private static boolean isVague(Entry entry) {
            return entry.identifiers().isEmpty()
                    && entry.authors().isEmpty()
                    && entry.page().isEmpty()
                    && entry.raw().length() < SHORTEST_TELLING_RAW
                    && !Title.of(entry.title()).isTelling();
        }

        private static boolean isEmpty(Entry vague) {
            return (vague.title() + vague.venue() + vague.raw()).isBlank();
        }

        private long fingerprint(Entry entry) {
            long hash = Fingerprint.of(0, entry.year());
            for (Identifier identifier : entry.identifiers()) {
                long issuer = identifier.scheme() == Identifier.Scheme.USER
                        ? sourceHash
                        : identifier.scheme().name().hashCode();
                hash = Fingerprint.of(Fingerprint.of(hash, issuer), identifier.value());
            }
            for (Contributor author : entry.authors()) {
                hash = Fingerprint.of(hash, Name.fingerprint(author));
            }
            hash = Fingerprint.of(Fingerprint.of(hash, entry.title()), entry.raw());
            return Fingerprint.of(Fingerprint.of(Fingerprint.of(hash, entry.venue()), entry.volume()), entry.page());
        }

        private int number(long fingerprint, Entry entry, Role role) {
            int number = numbers.putIfAbsent(fingerprint, descriptions.size());
            if (number >= 0) {
                return number;
            }
            List<Name> authors = new ArrayList<>(entry.authors().size());
            for (Contributor author : entry.authors()) {
                Name name = names.computeIfAbsent(Name.fingerprint(author), _ -> Name.of(author));
                if (!name.family().isEmpty()) {
                    authors.add(name);
                }
            }
            descriptions.add(new Description(entry, List.copyOf(authors), role, source));
            fingerprints.add(fingerprint);
            return descriptions.size() - 1;
        }

        Records build() {
            int[] records = headers.toIntArray();
            IntLists cited = references.build();
            int[] counts = new int[descriptions.size()];
            for (int record = copies.nextClearBit(0);
                    record < records.length;
                    record = copies.nextClearBit(record + 1)) {
                counts[records[record]]++;
                for (int number : cited.row(record)) {
                    if (number != Linkage.NO_WORK) {
                        counts[number]++;
                    }
                }
            }
            int[] order = order(counts);
            int[] ranks = new int[order.length];
            List<Description> ranked = new ArrayList<>(order.length);
            for (int number : order) {
                ranks[number] = ranked.size();
                descriptions.get(number).place(ranked.size(), counts[number]);
                ranked.add(descriptions.get(number));
            }
            for (int[] entries : List.of(records, cited.values())) {
                Arrays.setAll(entries, i -> entries[i] < 0 ? entries[i] : ranks[entries[i]]);
            }
            return new Records(ranked, records, cited);
        }

        /** By role, then the most repeated, then the most complete, then by fingerprint. */
        private int[] order(int[] counts) {
            long[] standing = new long[counts.length];
            Arrays.setAll(standing, number -> {
                Description description = descriptions.get(number);
                int role = switch (description.role()) {
                    case RECORD -> 0;
                    case FULL_TEXT -> 1;
                    case REFERENCE -> 2;
                };
                int repeats = description.role() == Role.REFERENCE ? counts[number] : 1;
                return ((long) role << 40) - ((long) repeats << 8) - completeness(description);
            });
            int[] order = new int[counts.length];
            Arrays.setAll(order, number -> number);
            LongArrays.radixSortIndirect(order, standing, fingerprints.toLongArray(), false);
            return order;
        }

        private static int completeness(Description description) {
            return (description.title().isEmpty() ? 0 : 8)
                    + (description.authors().isEmpty() ? 0 : 4)
                    + (description.hasYear() ? 2 : 0)
                    + (description.page().isEmpty() ? 0 : 1);
        }
    }
}
