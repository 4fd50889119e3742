package org.ibid.engine.fetch;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.ibid.api.Progress;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.service.EuropePmcClient;
import org.ibid.formats.service.Page;

/** Takes the open full text of the seeds, and of the matches of a query, from Europe PMC. */
final class EuropePmcCrawl {
    /** One article that always fails must not hold up the rest, but several in a row mean that the service is down. */
    private static final int MOST_FAILURES_IN_A_ROW = 3;

    private final EuropePmcClient client;
    private final Harvest harvest;
    private final Progress.Stage stage;
    private int failuresInARow;

    EuropePmcCrawl(EuropePmcClient client, Harvest harvest, Progress.Stage stage) {
        this.client = client;
        this.harvest = harvest;
        this.stage = stage;
    }

    void run(List<Seed> seeds, String query) {
        try {
            for (Seed seed : seeds) {
                Optional<Identifier> article = find(seed);
                if (article.isEmpty() || !download(article.get())) {
                    harvest.notFound.add(seed.name());
                }
                article.filter(harvest.papers::containsKey).ifPresent(harvest.seeds::add);
            }
            search(query);
        } catch (IOException e) {
            harvest.fail(e, "every article after the first " + harvest.papers.size());
        }
    }

    private Optional<Identifier> find(Seed seed) throws IOException {
        Optional<String> byId = seed.entry().identifiers().stream()
                .flatMap(id -> EuropePmcClient.query(id).stream())
                .findFirst();
        if (byId.isEmpty() && seed.titleWords().isEmpty()) {
            return Optional.empty();
        }
        return client.search(byId.orElse("TITLE:\"" + seed.titleWords() + "\""), Page.FIRST).items().stream()
                .filter(hit -> byId.isPresent() || seed.isSameAs(hit))
                .flatMap(hit -> hit.identifiers().stream())
                .findFirst();
    }

    private void search(String query) throws IOException {
        long seen = 0;
        for (String cursor = query.isEmpty() ? "" : Page.FIRST; !cursor.isEmpty(); ) {
            Page<Entry> page = client.search(query, cursor);
            for (Entry hit : page.items()) {
                if (harvest.room() == 0) {
                    harvest.cut((page.total() - seen) + " of the query's " + page.total() + " matches");
                    return;
                }
                seen++;
                if (hit.identifiers().isEmpty() || !download(hit.identifiers().getFirst())) {
                    harvest.warnings.add("Europe PMC has no open full text for '" + hit.title() + "'.");
                }
            }
            cursor = page.next();
        }
    }

    /** False only if the service says that it has no such text. A failure is recorded as one. */
    private boolean download(Identifier pmcid) throws IOException {
        try {
            Optional<SourceRecord> article = client.fullText(pmcid);
            article.ifPresent(text -> harvest.papers.put(pmcid, text));
            stage.advance(1);
            failuresInARow = 0;
            return article.isPresent();
        } catch (IOException e) {
            if (++failuresInARow == MOST_FAILURES_IN_A_ROW) {
                throw e;
            }
            harvest.fail(e, "the text of " + pmcid.value());
            return true;
        }
    }
}
