package org.ibid.engine.fetch;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.fetch.Endpoint;
import org.ibid.api.fetch.FetchOptions;
import org.ibid.api.fetch.FetchResult;
import org.ibid.api.fetch.Service;
import org.ibid.engine.link.Keys;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.store.Editor;
import org.ibid.engine.store.Store;
import org.ibid.formats.input.Causes;
import org.ibid.formats.service.EuropePmcClient;
import org.ibid.formats.service.OpenAlexClient;

/** One fetch, from reading its seeds to storing what arrived. */
public final class FetchJob {
    private static final String INCOMPLETE = "-incomplete";
    private static final int LONGEST_HINT = 30;
    private static final int DIGEST_DIGITS = 8;

    private final Store store;
    private final FetchOptions options;
    private final Progress progress;
    private final Harvest harvest;
    private final String service;

    public FetchJob(Store store, FetchOptions options, Progress progress) {
        this.store = store;
        this.options = options;
        this.progress = progress;
        harvest = new Harvest(options.budget());
        service = options.service() == Service.OPENALEX ? "OpenAlex" : "Europe PMC";
    }

    public FetchResult run(Endpoint endpoint) {
        List<Seed> seeds = Seed.of(options, harvest.warnings::add);
        DiskCache cache = openCache();
        try (Progress.Stage stage = progress.start("Fetching", Progress.UNKNOWN)) {
            if (options.service() == Service.OPENALEX) {
                try (var client = new OpenAlexClient(endpoint.address(), endpoint.key(), cache)) {
                    new OpenAlexCrawl(client, options, harvest, stage).run(seeds);
                }
            } else {
                try (var client = new EuropePmcClient(endpoint.address(), cache)) {
                    new EuropePmcCrawl(client, harvest, stage).run(seeds, options.query());
                }
            }
        }
        explainGaps(cache.hits());
        String source = harvest.papers.isEmpty() ? "" : save(sourceName(seeds));
        return new FetchResult(
                source,
                harvest.papers.size(),
                seedIds(),
                harvest.notFound,
                harvest.dangling.size(),
                harvest.isCutShort(),
                cache.hits(),
                harvest.failures,
                harvest.warnings);
    }

    private DiskCache openCache() {
        try {
            return new DiskCache(store.directory(), options.refresh());
        } catch (IOException e) {
            throw new IbidException(
                    Causes.problem(store.directory().toString(), e).toString(), e);
        }
    }

    private void explainGaps(int cachedAnswers) {
        String lacks = options.service() == Service.OPENALEX ? " does not have '" : " has no open full text for '";
        harvest.notFound.forEach(seed -> harvest.warnings.add(service + lacks + seed + "'."));
        if (!harvest.dangling.isEmpty()) {
            harvest.warnings.add(
                    "Cited ids that OpenAlex no longer has, and that are left out: " + harvest.dangling.size() + ".");
        }
        long bare = harvest.papers.values().stream()
                .filter(paper -> paper.references().isEmpty())
                .count();
        if (bare > 0) {
            harvest.warnings.add(
                    "%s lists no references for %d of the %d papers.".formatted(service, bare, harvest.papers.size()));
        }
        if (cachedAnswers > 0) {
            harvest.warnings.add("Answers from the cache: " + cachedAnswers + ". --refresh asks for them again.");
        }
    }

    /** An incomplete fetch has a name of its own, which shows in the status and cannot replace a complete one. */
    private String save(String name) {
        var editor = new Editor(store, progress);
        String source = harvest.failures.isEmpty() ? name : name + INCOMPLETE;
        editor.importRecords(Map.of(source, harvest.papers.values()), service);
        if (harvest.failures.isEmpty()
                && store.sources().stream().anyMatch(old -> old.name().equals(name + INCOMPLETE))) {
            editor.remove(List.of(name + INCOMPLETE));
        }
        return source;
    }

    /** The same for the same fetch, so that running it again replaces its papers and no others. */
    private String sourceName(List<Seed> seeds) {
        List<String> names = seeds.stream().map(Seed::name).sorted().toList();
        String digest = DigestUtils.sha256Hex(List.of(names, options.query(), options.depth(), options.budget())
                .toString());
        String hint =
                Keys.words(names.isEmpty() ? options.query() : names.getFirst()).replaceAll("[^a-z0-9]+", "-");
        return options.service().name().toLowerCase(Locale.ROOT) + "/"
                + hint.substring(0, Math.min(hint.length(), LONGEST_HINT)) + "-" + digest.substring(0, DIGEST_DIGITS);
    }

    private List<String> seedIds() {
        if (harvest.seeds.isEmpty()) {
            return List.of();
        }
        Literature literature = store.literature();
        return harvest.papers.entrySet().stream()
                .filter(paper -> harvest.seeds.contains(paper.getKey()))
                .flatMap(paper -> paper.getValue().entry().identifiers().stream())
                .flatMapToInt(id -> literature.findWork(Keys.identifier(id)).stream())
                .distinct()
                .mapToObj(work -> literature.work(work).id())
                .toList();
    }
}
