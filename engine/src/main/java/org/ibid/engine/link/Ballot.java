package org.ibid.engine.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A weighted vote in which a tie goes to the choice that was named first. */
final class Ballot<T> {
    private final Map<Object, Tally<T>> tallies = new LinkedHashMap<>();

    void vote(T choice, long weight) {
        vote(choice, choice, weight);
    }

    /** Choices with equal keys pool their votes, under the first of them. */
    void vote(Object key, T choice, long weight) {
        tallies.computeIfAbsent(key, _ -> new Tally<>(choice)).weight += weight;
    }

    Optional<T> winner() {
        return tallies.values().stream()
                .max(Comparator.comparingLong(tally -> tally.weight))
                .map(tally -> tally.choice);
    }

    /** The choices, the winner first. */
    List<T> standings() {
        List<Tally<T>> sorted = new ArrayList<>(tallies.values());
        sorted.sort(Comparator.comparingLong(tally -> -tally.weight));
        return sorted.stream().map(tally -> tally.choice).toList();
    }

    private static final class Tally<T> {
        private final T choice;
        private long weight;

        Tally(T choice) {
            this.choice = choice;
        }
    }
}
