package org.ibid;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ibid.api.IbidException;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;
import org.ibid.api.catalog.Completions;
import org.ibid.api.catalog.SearchResults;
import org.ibid.api.catalog.Status;
import org.ibid.api.catalog.Status.ModelState;
import org.ibid.api.catalog.WorkDetails;
import org.ibid.api.source.Holdings;
import org.ibid.api.source.ImportedSource;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.catalog.WorkDescriber;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.search.SearchIndex;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.search.TypeAhead;
import org.ibid.engine.store.Store;
import org.ibid.engine.topic.ModelStore;
import org.ibid.engine.topic.TopicModel;

/** Looks up works and people, and says what the workspace holds. A {@code top} of 0 lifts the limit on a list. */
public final class Catalog {
    private static final Status.Model NO_MODEL = new Status.Model(ModelState.NONE, "none; 'ibid train' makes one");

    private final Store store;
    private final SearchIndexes indexes;
    private final ModelStore models;

    Catalog(Store store, SearchIndexes indexes, ModelStore models) {
        this.store = store;
        this.indexes = indexes;
        this.models = models;
    }

    /** The counts alone, which cost far less than a {@link #status}. All are 0 before the first import. */
    public Holdings holdings() {
        return store.holdings();
    }

    /** The counts, the sources and the state of the topic model. */
    public Status status() {
        List<ImportedSource> sources = store.sources();
        return new Status(
                store.holdings(),
                store.directory().toAbsolutePath().normalize().toString(),
                sources.stream().anyMatch(source -> source.name().equals(ImportedSource.SAMPLE)),
                store.findLiterature().map(this::modelOf).orElse(NO_MODEL),
                sources);
    }

    /** Searches titles, abstracts, authors and years for plain words, or finds the work with an id or a DOI. */
    public SearchResults search(String query, int top) {
        requireTop(top);
        Literature literature = store.literature();
        SearchIndex index = indexes.of(literature);
        long start = System.nanoTime();
        Ranking found = index.search(query, top);
        List<RankedWork> results = IntStream.range(0, found.size())
                .mapToObj(rank -> new RankedWork(literature.workSummary(found.items()[rank]), found.scores()[rank], ""))
                .toList();
        return new SearchResults(query, results, (System.nanoTime() - start) / 1e9);
    }

    /**
     * Works and people for type-ahead: each typed word must start a word of the title, the authors or the name. The first
     * call after a change of the records builds an index.
     */
    public Completions complete(String typed, int top) {
        requireTop(top);
        return store.findLiterature()
                .map(literature -> {
                    TypeAhead index = indexes.typeAhead(literature);
                    return new Completions(
                            Arrays.stream(index.works(typed, top).items())
                                    .mapToObj(literature::workSummary)
                                    .toList(),
                            Arrays.stream(index.people(typed, top).items())
                                    .mapToObj(literature::personSummary)
                                    .toList());
                })
                .orElseGet(() -> new Completions(List.of(), List.of()));
    }

    /**
     * Describes the work with an id, a DOI or a title.
     *
     * @throws org.ibid.api.NotFoundException with the nearest titles, or with the candidates where there are several
     */
    public WorkDetails show(String work, int top) {
        requireTop(top);
        Literature literature = store.literature();
        return new WorkDescriber(literature, models)
                .describe(indexes.resolver(literature).work(work), top);
    }

    /** The work with an id, a DOI or a title, if there is exactly one. */
    public Optional<WorkSummary> find(String work) {
        return store.findLiterature().flatMap(literature -> {
            int[] works = indexes.resolver(literature).works(work);
            return works.length == 1 ? Optional.of(literature.workSummary(works[0])) : Optional.empty();
        });
    }

    private Status.Model modelOf(Literature literature) {
        try {
            return models.find(literature).map(Catalog::describe).orElse(NO_MODEL);
        } catch (IbidException e) {
            return new Status.Model(ModelState.UNREADABLE, String.valueOf(e.getMessage()));
        }
    }

    private static Status.Model describe(TopicModel model) {
        String description = String.format(
                Locale.ROOT,
                "%s with %d topics, trained on %,d papers",
                model.header().info().options().model(),
                model.topicCount(),
                model.header().info().papers());
        return model.isStale()
                ? new Status.Model(ModelState.STALE, description + "; stale, and 'ibid train' renews it")
                : new Status.Model(ModelState.CURRENT, description);
    }

    private static void requireTop(int top) {
        InvalidOptionException.require(top >= 0, "A limit is a positive number, or 0 for none.");
    }
}
