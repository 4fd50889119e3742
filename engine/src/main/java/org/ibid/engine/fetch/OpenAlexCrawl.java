package org.ibid.engine.fetch;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.ibid.api.Progress;
import org.ibid.api.fetch.FetchOptions;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.service.OpenAlexClient;
import org.ibid.formats.service.Page;

/**
 * Walks OpenAlex's citations outwards from the seeds, one step at a time. The same options ask the same questions in
 * the same order, which is what lets the cache resume a walk.
 */
final class OpenAlexCrawl {
    private final OpenAlexClient client;
    private final FetchOptions options;
    private final Harvest harvest;
    private final Progress.Stage stage;

    /** What is known of each id that came or was looked up. For a merged id, that is the survivor. */
    private final Map<Identifier, Entry> cited = new HashMap<>();

    /** What would be missing if the request in hand failed. */
    private String missing = "some of the seeds, and everything beyond them";

    private record Cursor(List<Identifier> batch, String page, long seen) {}

    OpenAlexCrawl(OpenAlexClient client, FetchOptions options, Harvest harvest, Progress.Stage stage) {
        this.client = client;
        this.options = options;
        this.harvest = harvest;
        this.stage = stage;
    }

    void run(List<Seed> seeds) {
        try {
            findSeeds(seeds);
            search();
            int walked = 0;
            for (int step = 1; step <= options.depth() && walked < harvest.papers.size(); step++) {
                List<SourceRecord> frontier =
                        harvest.papers.values().stream().skip(walked).toList();
                walked = harvest.papers.size();
                if (harvest.room() == 0) {
                    harvest.cut("step " + step);
                    break;
                }
                step(frontier, step == 1 ? "the seeds" : "the papers of step " + (step - 1));
            }
            describeCitedWorks();
        } catch (IOException e) {
            harvest.fail(e, missing);
        }
        harvest.papers.replaceAll((_, paper) -> withKnownReferences(paper));
    }

    private void findSeeds(List<Seed> seeds) throws IOException {
        stage.remark("seeds");
        Set<Identifier> found = new LinkedHashSet<>();
        lookUp(seeds.stream().flatMap(seed -> handle(seed).stream()).toList(), (asked, work) -> {
            found.add(asked);
            addSeed(work);
        });
        for (Seed seed : seeds) {
            if (handle(seed).filter(found::contains).isEmpty()) {
                byTitle(seed).ifPresentOrElse(this::addSeed, () -> harvest.notFound.add(seed.name()));
            }
        }
    }

    private Optional<SourceRecord> byTitle(Seed seed) throws IOException {
        return seed.titleWords().isEmpty()
                ? Optional.empty()
                : client.search(seed.titleWords(), Page.FIRST).items().stream()
                        .filter(hit -> seed.isSameAs(hit.entry()))
                        .findFirst();
    }

    /** The matches of a query leave half of the budget to any steps that follow. */
    private void search() throws IOException {
        missing = "some matches of the query, and everything beyond them";
        int reserved = options.depth() > 0 ? harvest.room() / 2 : 0;
        long seen = 0;
        for (String cursor = options.query().isEmpty() ? "" : Page.FIRST; !cursor.isEmpty(); ) {
            Page<SourceRecord> page = client.search(options.query(), cursor);
            seen += addWhileRoom(page.items(), reserved);
            if (harvest.room() == reserved && seen < page.total()) {
                harvest.cut((page.total() - seen) + " of the query's " + page.total() + " matches");
                return;
            }
            cursor = page.next();
        }
    }

    /** Cited and citing works get half of the room each, and either may use what the other leaves. */
    private void step(List<SourceRecord> frontier, String name) throws IOException {
        missing = "some works that " + name + " cite or are cited by, and any further steps";
        Queue<Identifier> references = new ArrayDeque<>(unknownReferences(frontier));
        addReferences(references, harvest.room() / 2);
        long citersLeft = addCiters(frontier);
        addReferences(references, 0);
        references.removeIf(harvest.papers::containsKey);
        if (!references.isEmpty()) {
            harvest.cut(references.size() + " works that " + name + " cite");
        }
        if (citersLeft > 0) {
            harvest.cut("up to " + citersLeft + " works that cite " + name);
        }
    }

    private void addReferences(Queue<Identifier> references, int reserved) throws IOException {
        stage.remark("cited works");
        references.removeIf(harvest.papers::containsKey);
        while (!references.isEmpty() && harvest.room() > reserved) {
            int count = Math.min(references.size(), harvest.room() - reserved);
            harvest.dangling.addAll(
                    lookUp(Stream.generate(references::remove).limit(count).toList(), (asked, work) -> {
                        cited.put(asked, work.entry());
                        add(work);
                    }));
        }
    }

    /** Takes a page for each batch in turn, so that no batch uses up the room. Returns how many are left. */
    private long addCiters(List<SourceRecord> frontier) throws IOException {
        stage.remark("citing works");
        Queue<Cursor> cursors = new ArrayDeque<>();
        OpenAlexClient.batches(frontier.stream().map(paper -> id(paper.entry())).toList())
                .forEach(batch -> cursors.add(new Cursor(batch, Page.FIRST, 0)));
        long left = 0;
        while (!cursors.isEmpty()) {
            Cursor cursor = cursors.remove();
            Page<SourceRecord> page = client.citers(cursor.batch, cursor.page);
            long seen = cursor.seen + addWhileRoom(page.items(), 0);
            if (harvest.room() == 0) {
                left += Math.max(0, page.total() - seen);
            } else if (!page.next().isEmpty()) {
                cursors.add(new Cursor(cursor.batch, page.next(), seen));
            }
        }
        return left;
    }

    /** OpenAlex gives a reference as a bare id. Those cited most get a title, so that lists can show them. */
    private void describeCitedWorks() throws IOException {
        stage.remark("titles of cited works");
        missing = "the titles and authors of some works that the papers cite";
        List<Identifier> unknown = unknownReferences(harvest.papers.values());
        List<Identifier> wanted = unknown.stream().limit(options.budget()).toList();
        harvest.dangling.addAll(lookUp(wanted, (asked, work) -> cited.put(asked, work.entry())));
        if (unknown.size() > wanted.size()) {
            harvest.warnings.add(
                    (unknown.size() - wanted.size())
                            + " of the least cited works are known only by their OpenAlex ids. They count in the citation graph.");
        }
    }

    /** Returns the identifiers that OpenAlex lacks. One that a batch misses is asked for alone, as it may have moved. */
    private Set<Identifier> lookUp(List<Identifier> identifiers, BiConsumer<Identifier, SourceRecord> found)
            throws IOException {
        Set<Identifier> pending = new LinkedHashSet<>(identifiers);
        for (List<Identifier> scheme : pending.stream()
                .collect(groupingBy(Identifier::scheme, TreeMap::new, toList()))
                .values()) {
            for (List<Identifier> batch : OpenAlexClient.batches(scheme)) {
                for (SourceRecord work : client.works(batch)) {
                    work.entry().identifiers().stream()
                            .filter(pending::remove)
                            .forEach(asked -> found.accept(asked, work));
                }
            }
        }
        for (Identifier asked : new ArrayList<>(pending)) {
            client.work(asked).ifPresent(work -> {
                pending.remove(asked);
                found.accept(asked, work);
            });
        }
        return pending;
    }

    /** The ids that these papers cite and that were never looked up, the most cited first. */
    private List<Identifier> unknownReferences(Collection<SourceRecord> papers) {
        Map<Identifier, Long> counts = papers.stream()
                .flatMap(paper -> paper.references().stream())
                .map(OpenAlexCrawl::id)
                .filter(id -> !cited.containsKey(id) && !harvest.dangling.contains(id))
                .collect(groupingBy(identity(), counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<Identifier, Long>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .toList();
    }

    private SourceRecord withKnownReferences(SourceRecord paper) {
        List<Entry> references = paper.references().stream()
                .filter(reference -> !harvest.dangling.contains(id(reference)))
                .map(reference -> cited.getOrDefault(id(reference), reference))
                .toList();
        return new SourceRecord(paper.entry(), paper.abstractText(), references, paper.body());
    }

    /** Returns how many of the works are now papers. */
    private int addWhileRoom(List<SourceRecord> works, int reserved) {
        int taken = 0;
        for (SourceRecord work : works) {
            if (harvest.room() > reserved || harvest.papers.containsKey(id(work.entry()))) {
                add(work);
                taken++;
            }
        }
        return taken;
    }

    private void addSeed(SourceRecord work) {
        add(work);
        harvest.seeds.add(id(work.entry()));
    }

    private void add(SourceRecord work) {
        if (harvest.papers.putIfAbsent(id(work.entry()), work) == null) {
            cited.put(id(work.entry()), work.entry());
            stage.advance(1);
        }
    }

    /** The identifier to ask for. OpenAlex knows a preprint on arXiv by the DOI that arXiv gave it. */
    private static Optional<Identifier> handle(Seed seed) {
        return seed.entry().identifiers().stream()
                .sorted()
                .map(id ->
                        id.scheme() == Scheme.ARXIV ? new Identifier(Scheme.DOI, "10.48550/arxiv." + id.value()) : id)
                .filter(OpenAlexClient::knows)
                .findFirst();
    }

    private static Identifier id(Entry work) {
        return work.identifiers().stream()
                .filter(id -> id.scheme() == Scheme.OPENALEX)
                .findFirst()
                .orElseThrow();
    }
}
