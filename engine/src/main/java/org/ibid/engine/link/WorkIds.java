package org.ibid.engine.link;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives each work its id: the user's own, else the stem of its file, else its DOI or another identifier, else a key
 * made from its content. Each id comes from a single description, and all that the work could have are aliases. So an
 * id still finds its work after an import has given the work a better one.
 */
final class WorkIds {
    private static final int SEVERAL = -1;

    private final List<Description> descriptions;
    private final int[] labels;
    private final Directory.Builder directory;

    /** The work that has each file stem or cite key, unless several do. */
    private final Map<String, Integer> handles = new HashMap<>();

    private WorkIds(List<Description> descriptions, int[] labels) {
        this.descriptions = descriptions;
        this.labels = labels;
        this.directory = new Directory.Builder(labels);
    }

    /**
     * Names the works.
     *
     * @param labels equal for the descriptions of one work
     * @param kept the ids that the user wants to keep where a work has several
     */
    static Directory assign(List<Description> descriptions, int[] labels, Set<String> kept) {
        WorkIds ids = new WorkIds(descriptions, labels);
        ids.offerKept(kept);
        ids.offerUsersOwn();
        ids.assignOthers();
        ids.addAliases();
        return ids.directory.build();
    }

    private void offerKept(Set<String> kept) {
        if (!kept.isEmpty()) {
            descriptions.forEach(description -> description.ids().stream()
                    .filter(kept::contains)
                    .forEach(id -> directory.offer(label(description), id)));
        }
    }

    private void offerUsersOwn() {
        for (Description description : descriptions) {
            directory.offer(label(description), description.userId());
            if (!description.label().isEmpty()) {
                handles.merge(
                        handle(description), label(description), (one, other) -> one.equals(other) ? one : SEVERAL);
            }
        }
        for (Description description : descriptions) {
            if (!description.stem().isEmpty() && hasOwnHandle(description)) {
                directory.offer(label(description), description.stem());
            }
        }
    }

    private void assignOthers() {
        for (int label : directory.unnamed()) {
            List<Description> members = Arrays.stream(directory.items(label))
                    .mapToObj(descriptions::get)
                    .toList();
            Consensus consensus = new Consensus(members);
            directory.offer(label, consensus.doi());
            consensus.otherIdentifiers().forEach(identifier -> directory.offer(label, Keys.identifier(identifier)));
        }
        for (int label : directory.unnamed()) {
            Ballot<String> keys = new Ballot<>();
            for (int rank : directory.items(label)) {
                keys.vote(descriptions.get(rank).key(), Consensus.weight(descriptions.get(rank)));
            }
            directory.assign(label, keys.winner().orElseThrow());
        }
    }

    private void addAliases() {
        for (Description description : descriptions) {
            for (String id : description.ids()) {
                if (!id.equals(description.stem()) || hasOwnHandle(description)) {
                    directory.alias(label(description), id);
                }
            }
        }
        for (Description description : descriptions) {
            if (!description.label().isEmpty() && hasOwnHandle(description)) {
                directory.alias(label(description), description.label());
            }
        }
    }

    private boolean hasOwnHandle(Description description) {
        return handles.getOrDefault(handle(description), SEVERAL) != SEVERAL;
    }

    /** A cite key that equals a file's stem does not take that id from the full text. */
    private static String handle(Description description) {
        return description.role() + description.label();
    }

    private int label(Description description) {
        return labels[description.rank()];
    }
}
