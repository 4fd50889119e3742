package org.ibid.engine.link;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;

/**
 * Groups of items under their ids and aliases: the descriptions of each work, or the authorships of each person.
 *
 * @param ids the id of each group, ascending
 * @param members the items of each group, ascending
 * @param groups the group of each item
 */
record Directory(List<String> ids, IntLists members, int[] groups, Map<String, Integer> aliases) {
    int size() {
        return ids.size();
    }

    OptionalInt find(String name) {
        int group = Collections.binarySearch(ids, name);
        Integer aliased = aliases.get(name);
        return group >= 0 ? OptionalInt.of(group) : aliased == null ? OptionalInt.empty() : OptionalInt.of(aliased);
    }

    /** For each label below {@code labelCount}, the items that have it. */
    static IntLists itemsByLabel(int[] labels, int labelCount) {
        return new IntLists(IntStream.rangeClosed(0, labels.length).toArray(), labels).transpose(labelCount);
    }

    /** Hands out ids, first come first served, to the groups of items that share a label. */
    static final class Builder {
        private final int[] labels;
        private final IntLists items;
        private final String[] ids;
        private final Map<String, Integer> owners = new HashMap<>();
        private final Map<String, Integer> aliases = new HashMap<>();

        Builder(int[] labels) {
            this.labels = labels;
            this.ids = new String[Arrays.stream(labels).max().orElse(-1) + 1];
            this.items = itemsByLabel(labels, ids.length);
        }

        /** The labels of the groups that have no id yet. */
        int[] unnamed() {
            return IntStream.range(0, ids.length)
                    .filter(label -> ids[label] == null && items.length(label) > 0)
                    .toArray();
        }

        int[] items(int label) {
            return items.row(label);
        }

        /** Gives the id to the group, if the group has none and the id is free. */
        boolean offer(int label, String id) {
            if (id.isEmpty() || ids[label] != null || owners.putIfAbsent(id, label) != null) {
                return false;
            }
            ids[label] = id;
            return true;
        }

        /** Gives the id to a group without one, with a number added if it is taken. */
        void assign(int label, String id) {
            for (int copy = 1; ids[label] == null; copy++) {
                offer(label, copy == 1 ? id : id + "-" + copy);
            }
        }

        /** Lets a name find the group, unless it already finds one. Call it once every group has its id. */
        void alias(int label, String name) {
            if (!name.isEmpty() && !owners.containsKey(name)) {
                aliases.putIfAbsent(name, label);
            }
        }

        Directory build() {
            String[] sorted = owners.keySet().toArray(String[]::new);
            Arrays.parallelSort(sorted);
            int[] numbers = new int[ids.length];
            for (int number = 0; number < sorted.length; number++) {
                numbers[Objects.requireNonNull(owners.get(sorted[number]))] = number;
            }
            int[] groups = Arrays.stream(labels).map(label -> numbers[label]).toArray();
            aliases.replaceAll((_, label) -> numbers[label]);
            return new Directory(
                    List.of(sorted), itemsByLabel(groups, sorted.length), groups, Collections.unmodifiableMap(aliases));
        }
    }
}
