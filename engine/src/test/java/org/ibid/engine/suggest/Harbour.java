package org.ibid.engine.suggest;

import java.nio.file.Path;
import org.ibid.api.Progress;
import org.ibid.api.draft.Draft;
import org.ibid.api.draft.ReviewerOptions;
import org.ibid.api.draft.Reviewers;
import org.ibid.api.draft.SuggestOptions;
import org.ibid.api.draft.Suggestions;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.LiteratureBuilder;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.topic.ModelStore;

/** A small literature on ships and on bees, and the way to ask it about a draft. */
record Harbour(Literature literature, Path workspace) {
    static final String DRAFT =
            "Berth allocation for container ships\n\nShips queue at the berth while cranes unload containers.";
    static final String DELAYS =
            "Container ships wait for a berth. We measure delays, crane moves, tides, pilots, tugs,"
                    + " customs checks, yard stacks, truck gates, rail links, storms, strikes, fuel prices and night shifts.";

    static LiteratureBuilder builder() {
        return new LiteratureBuilder()
                .paper("ship1")
                .title("Delays of container ships in northern harbours")
                .year(2020)
                .authors("Doe, Jane", "Roe, Kim")
                .abstractText(DELAYS)
                .text("Waiting lines grow with random arrivals [@queues]. Gantry cranes lift boxes quickly [@cranes].")
                .paper("ship2")
                .title("Berth planning")
                .year(2019)
                .authors("Poe, Lee")
                .abstractText("We assign each container ship a berth.")
                .text("Random arrivals make long waiting lines [@queues].")
                .paper("ship3")
                .title("Unloading containers")
                .year(2005)
                .authors("Doe, Jane", "Old, Sam")
                .abstractText("Cranes unload ships.")
                .cites("queues", "cranes")
                .paper("ship4")
                .title("Ships and tides")
                .year(2020)
                .authors("Doe, John")
                .cites("tides")
                .paper("bee1")
                .title("Dances of honey bees")
                .year(2020)
                .authors("Hive, Bea")
                .text("Foragers signal distance by waggling [@waggle].")
                .work("queues")
                .title("A theory of congestion in service systems")
                .year(1990)
                .authors("Erl, Ann")
                .work("cranes")
                .title("Gantry design for heavy lifting at the quayside")
                .year(2001)
                .authors("Lift, Max")
                .work("tides")
                .title("Lunar cycles")
                .year(1980)
                .authors("Moon, Ida")
                .work("waggle")
                .title("Insect language")
                .year(1970)
                .authors("Frey, Karl");
    }

    Suggestions suggest(Draft draft, SuggestOptions options) {
        var indexes = new SearchIndexes(workspace);
        return new Suggester(draft, options.authors(), literature, indexes, rankers(), Progress.NONE).suggest(options);
    }

    Reviewers reviewers(Draft draft, ReviewerOptions options) {
        var indexes = new SearchIndexes(workspace);
        return new ReviewerFinder(literature, indexes, rankers()).find(draft, options, Progress.NONE);
    }

    private Rankers rankers() {
        return new Rankers(workspace, new ModelStore(workspace));
    }
}
