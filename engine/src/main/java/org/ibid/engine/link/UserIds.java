package org.ibid.engine.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;

/**
 * Links by the ids in the user's own tables. An id names one work in all tables, unless two of them use it for clearly
 * different works: then each work becomes "id@table", and a citation means the work of the nearest table.
 */
final class UserIds {
    private static final Pattern NOT_IN_ID = Pattern.compile("\\s+");

    private final List<Description> descriptions;

    UserIds(List<Description> descriptions) {
        this.descriptions = descriptions;
    }

    /** Qualifies the ids that name several works, and warns of them and of those that one table gives twice. */
    List<String> separateHomonyms() {
        SortedMap<String, TreeSet<String>> clashes = new TreeMap<>();
        SortedMap<String, SortedSet<String>> repeats = new TreeMap<>();
        Blocks.forEach(descriptions, UserIds::key, uses -> {
            noteRepeats(uses, repeats);
            List<Description> meanings = meanings(uses);
            if (meanings.size() > 1) {
                List<String> tables =
                        meanings.stream().map(Description::source).sorted().toList();
                clashes.computeIfAbsent(String.join(" and ", tables), _ -> new TreeSet<>())
                        .add(uses.getFirst().userId());
                uses.forEach(use -> use.qualifyUserId(shortName(meaningOf(use, meanings), tables)));
            }
        });
        List<String> warnings = new ArrayList<>();
        clashes.forEach((tables, ids) -> warnings.add(
                "%s use the same id for different works (%d in all, such as '%s'); these works are named ID@TABLE"
                        .formatted(tables, ids.size(), ids.first())));
        repeats.forEach((table, ids) -> warnings.add(
                "%s gives the same id to rows with unrelated titles (%d in all, such as '%s'); each such id is one work"
                        .formatted(table, ids.size(), ids.first())));
        return warnings;
    }

    private static void noteRepeats(List<Description> uses, Map<String, SortedSet<String>> repeats) {
        Map<String, Description> firstRows = new HashMap<>();
        for (Description row : uses) {
            if (row.isHeader() && !row.title().isEmpty()) {
                Description first = firstRows.putIfAbsent(row.source(), row);
                if (first != null && row.title().isUnrelatedTo(first.title())) {
                    repeats.computeIfAbsent(row.source(), _ -> new TreeSet<>()).add(row.userId());
                }
            }
        }
    }

    /**
     * Joins the uses of each id, and with them the work to which the linker would give that id. So a table can describe
     * full texts by the stems of their files, and an exported list can be imported again.
     */
    void join(Clusters clusters) {
        Blocks.forEach(descriptions, UserIds::key, uses -> uses.forEach(use -> clusters.join(uses.getFirst(), use)));
        if (descriptions.stream().allMatch(description -> description.userId().isEmpty())) {
            return;
        }
        Map<String, List<Description>> namesakes = new HashMap<>();
        for (Description description : descriptions) {
            if (description.userId().isEmpty() && !description.isBare()) {
                namesakes
                        .computeIfAbsent(description.key(), _ -> new ArrayList<>(1))
                        .add(description);
            }
            if (!description.stem().isEmpty()) {
                namesakes
                        .computeIfAbsent(description.stem(), _ -> new ArrayList<>(1))
                        .add(description);
            }
        }
        for (Description row : descriptions) {
            List<Description> named = row.userId().isEmpty() ? null : namesakes.remove(row.userId());
            if (named != null) {
                named.stream()
                        .filter(other -> fits(row, other) && !clusters.userIdsDiffer(row, other))
                        .min(Comparator.comparing(other -> row.title().isUnrelatedTo(other.title())))
                        .ifPresent(other -> clusters.join(row, other));
            }
        }
    }

    /** A header that was read off a PDF may have a wrong title, so it takes the authors too to refute an id. */
    private static boolean fits(Description row, Description other) {
        return !Agreement.areUnrelated(row, other) || Agreement.ofLeadingAuthors(row, other) != Agreement.DIFFERENT;
    }

    private static void key(Description description, LongConsumer keys) {
        if (!description.userId().isEmpty()) {
            keys.accept(Fingerprint.of(description.userId()));
        }
    }

    /** One row for each of the different works that have this id. */
    private static List<Description> meanings(List<Description> uses) {
        List<Description> meanings = new ArrayList<>();
        for (Description row : uses) {
            if (row.isHeader() && meanings.stream().allMatch(meaning -> areHomonyms(row, meaning))) {
                meanings.add(row);
            }
        }
        return meanings;
    }

    private static boolean areHomonyms(Description row, Description other) {
        if (row.source().equals(other.source())) {
            return false;
        }
        if (!row.publishedDoi().isEmpty() && !other.publishedDoi().isEmpty()) {
            return !row.publishedDoi().equals(other.publishedDoi());
        }
        boolean titlesDiffer = !row.title().isEmpty()
                && !other.title().isEmpty()
                && row.title().match(other.title()) == Title.Match.NONE;
        return Agreement.areUnrelated(row, other)
                || (titlesDiffer && Agreement.ofLeadingAuthors(row, other) == Agreement.DIFFERENT);
    }

    private static String meaningOf(Description use, List<Description> meanings) {
        return meanings.stream()
                .filter(meaning -> !use.isHeader() || !areHomonyms(use, meaning))
                .map(Description::source)
                .max(Comparator.comparingInt((String table) -> Spelling.commonPrefix(table, use.source()))
                        .thenComparingInt(table -> Spelling.commonPrefix(reverse(table), reverse(use.source()))))
                .orElseThrow();
    }

    private static String reverse(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    /** The shortest end of a table's path that tells it from the other tables, without its extension. */
    private static String shortName(String table, List<String> tables) {
        for (int depth = 1; depth < table.length(); depth++) {
            Set<String> ends = new HashSet<>();
            for (String other : tables) {
                ends.add(end(other, depth));
            }
            if (ends.size() == tables.size()) {
                return end(table, depth);
            }
        }
        return Fingerprint.tag(Fingerprint.of(table));
    }

    private static String end(String path, int depth) {
        List<String> steps = List.of(path.replaceFirst("\\.\\w+$", "").split("[/\\\\!]", -1));
        String end = String.join("/", steps.subList(Math.max(0, steps.size() - depth), steps.size()));
        return NOT_IN_ID.matcher(end).replaceAll("-");
    }
}
