package org.ibid.engine.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ibid.formats.Identifier;

/** Links by DOIs and the other identifiers that registries give. */
final class SharedIdentifiers {
    /** How many descriptions may vote on which work an identifier names. */
    private static final int VOTERS = 8;

    private final Map<Identifier, List<Description>> bearers = new TreeMap<>();

    SharedIdentifiers(List<Description> descriptions) {
        Map<Identifier, Description> firsts = new HashMap<>();
        for (Description description : descriptions) {
            for (Identifier identifier : description.identifiers()) {
                Description first = firsts.putIfAbsent(identifier, description);
                if (first != null) {
                    bearers.computeIfAbsent(identifier, _ -> new ArrayList<>(List.of(first)))
                            .add(description);
                }
            }
        }
    }

    /**
     * Takes an identifier from the descriptions that are clearly of another work than most of its bearers.
     *
     * @return a warning if that happened to imported papers
     */
    List<String> dropMistaken() {
        List<Identifier> disputed = new ArrayList<>();
        bearers.forEach((identifier, claimants) -> {
            Description owner = owner(claimants);
            List<Description> mistaken = claimants.stream()
                    .filter(claimant -> Agreement.areUnrelated(owner, claimant))
                    .toList();
            mistaken.forEach(claimant -> claimant.disown(identifier));
            claimants.removeIf(claimant -> !claimant.identifiers().contains(identifier));
            if (mistaken.stream().anyMatch(Description::isHeader)) {
                disputed.add(identifier);
            }
        });
        return disputed.isEmpty()
                ? List.of()
                : List.of("Clearly different papers share an identifier (%d in all, such as %s); they were kept apart"
                        .formatted(disputed.size(), Keys.identifier(disputed.getFirst())));
    }

    void join(Clusters clusters) {
        for (List<Description> claimants : bearers.values()) {
            boolean keepUserIds = hasRowsOfOneTable(claimants);
            for (Description claimant : claimants) {
                if (!keepUserIds || !clusters.userIdsDiffer(claimants.getFirst(), claimant)) {
                    clusters.join(claimants.getFirst(), claimant);
                }
            }
        }
    }

    /** An imported paper or, among references, the one with which most of the others agree. */
    private static Description owner(List<Description> claimants) {
        List<Description> voters = claimants.stream()
                .filter(claimant -> !claimant.isBare())
                .limit(VOTERS)
                .toList();
        if (voters.isEmpty()) {
            return claimants.getFirst();
        }
        // A description without a title contradicts little, and as the owner would let every claim stand.
        List<Description> titled = claimants.stream()
                .filter(claimant -> claimant.title().isTelling())
                .limit(VOTERS)
                .toList();
        List<Description> candidates = titled.isEmpty() ? voters : titled;
        Description first = candidates.getFirst();
        if (first.role() == Description.Role.RECORD || dissent(first, voters) == 0) {
            return first;
        }
        return candidates.stream()
                .min(Comparator.comparingInt(candidate -> dissent(candidate, voters)))
                .orElseThrow();
    }

    private static int dissent(Description candidate, List<Description> voters) {
        return voters.stream()
                .filter(voter -> Agreement.areUnrelated(candidate, voter) || Agreement.areYearsApart(candidate, voter))
                .mapToInt(Description::count)
                .sum();
    }

    /** Rows with different ids in one table are different works, whatever else they share. */
    private static boolean hasRowsOfOneTable(List<Description> claimants) {
        Map<String, String> idByTable = new HashMap<>();
        for (Description row : claimants) {
            if (row.isHeader() && !row.userId().isEmpty()) {
                String other = idByTable.putIfAbsent(row.source(), row.userId());
                if (other != null && !other.equals(row.userId())) {
                    return true;
                }
            }
        }
        return false;
    }
}
