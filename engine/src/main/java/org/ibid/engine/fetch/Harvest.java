package org.ibid.engine.fetch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ibid.formats.Identifier;
import org.ibid.formats.SourceRecord;

/** What a fetch has gathered so far. It is as good after a failure as at the end. */
final class Harvest {
    /** By the service's own id, in order of arrival. */
    final Map<Identifier, SourceRecord> papers = new LinkedHashMap<>();

    final Set<Identifier> seeds = new LinkedHashSet<>();
    final Set<Identifier> dangling = new LinkedHashSet<>();
    final List<String> notFound = new ArrayList<>();
    final List<String> failures = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    private final int budget;
    private boolean cutShort;

    Harvest(int budget) {
        this.budget = budget;
    }

    /** How many more papers the budget allows. Named seeds cost nothing. */
    int room() {
        return budget - (papers.size() - seeds.size());
    }

    /** Notes what the budget left out. */
    void cut(String leftOut) {
        cutShort = true;
        warnings.add("The budget of %d papers left out %s. Raise --budget to go on.".formatted(budget, leftOut));
    }

    boolean isCutShort() {
        return cutShort;
    }

    void fail(IOException cause, String missing) {
        failures.add(cause.getMessage() + ". Missing: " + missing + ".");
    }
}
