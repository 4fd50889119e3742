package org.ibid.bench.app;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.file.PathUtils;
import org.ibid.Workspace;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;
import org.ibid.app.web.Explorer;
import org.ibid.app.web.Links;

/**
 * Times the explorer's pages over loopback: for one client, and then for twenty while imports run. The argument is a
 * trained workspace, which is copied first.
 */
public final class ExplorerBenchmark {
    private static final int CLIENTS = 20;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Map<String, Queue<Double>> millis = new ConcurrentHashMap<>();
    private final AtomicInteger errors = new AtomicInteger();
    private final Workspace workspace;
    private final URI address;
    private final List<WorkSummary> works;
    private final int topics;

    private ExplorerBenchmark(Workspace workspace, URI address) {
        this.workspace = workspace;
        this.address = address;
        works = workspace.recommendations().important(500).authorities().stream()
                .map(RankedWork::work)
                .filter(work -> !work.authors().isEmpty())
                .toList();
        topics = workspace.topics().overview(1).topics().size();
    }

    public static void main(String[] args) throws IOException {
        Path scratch = Files.createTempDirectory("ibid-explorer");
        PathUtils.copyDirectory(Path.of(args[0]), scratch.resolve("workspace"));
        try (Workspace workspace = Workspace.open(scratch.resolve("workspace"));
                Explorer explorer = Explorer.start(workspace, 0)) {
            var benchmark = new ExplorerBenchmark(workspace, explorer.address());
            benchmark.browse(0, deadline(Duration.ofSeconds(20)));
            benchmark.report("One client, from a cold start");
            int imports = benchmark.crowd(scratch, deadline(Duration.ofMinutes(1)));
            benchmark.report(CLIENTS + " clients for a minute, during " + imports + " imports");
        } finally {
            PathUtils.deleteDirectory(scratch);
        }
    }

    private int crowd(Path scratch, long deadline) throws IOException {
        int imports = 0;
        try (ExecutorService clients = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int client = 1; client <= CLIENTS; client++) {
                int seed = client;
                clients.execute(() -> browse(seed, deadline));
            }
            while (System.nanoTime() < deadline) {
                String table = "id,title,references\nnew-%d,A new paper,%s\n"
                        .formatted(++imports, works.getFirst().id());
                workspace.sources().importFiles(Files.writeString(scratch.resolve(imports + ".csv"), table));
            }
        }
        return imports;
    }

    private void browse(int seed, long deadline) {
        Random random = new Random(seed);
        while (System.nanoTime() < deadline) {
            WorkSummary work = works.get(random.nextInt(works.size()));
            String related = Links.related(
                    List.of(work.id(), works.get(random.nextInt(works.size())).id()));
            String name = URLEncoder.encode(work.byline(), StandardCharsets.UTF_8);
            get("start", "/");
            get("search", "/search?q=" + name);
            get("type-ahead", "/complete?q=" + name.charAt(0));
            get("work", Links.work(work.id()));
            get(
                    "author",
                    Links.author(workspace
                            .catalog()
                            .show(work.id(), 1)
                            .people()
                            .getFirst()
                            .id()));
            get("related", related);
            get("dial", related + "&importance=" + random.nextInt(21) / 20.0);
            get("topics", "/topics");
            get("topic", Links.topic(random.nextInt(topics)));
        }
    }

    private void get(String page, String path) {
        long start = System.nanoTime();
        try {
            var response =
                    http.send(HttpRequest.newBuilder(address.resolve(path)).build(), BodyHandlers.discarding());
            if (response.statusCode() != 200) {
                throw new IOException("Status " + response.statusCode());
            }
        } catch (IOException | InterruptedException e) {
            errors.incrementAndGet();
            System.err.println(path + ": " + e);
        }
        millis.computeIfAbsent(page, _ -> new ConcurrentLinkedQueue<>()).add((System.nanoTime() - start) / 1e6);
    }

    private void report(String heading) {
        int requests = millis.values().stream().mapToInt(Queue::size).sum();
        System.out.printf(Locale.ROOT, "%s: %,d requests, %d errors%n", heading, requests, errors.getAndSet(0));
        new TreeMap<>(millis).forEach((page, times) -> {
            List<Double> sorted = times.stream().sorted().toList();
            System.out.printf(
                    Locale.ROOT,
                    "  %-11s median %6.1f ms, 95th percentile %6.1f ms%n",
                    page,
                    sorted.get(sorted.size() / 2),
                    sorted.get(sorted.size() * 95 / 100));
        });
        millis.clear();
    }

    private static long deadline(Duration length) {
        return System.nanoTime() + length.toNanos();
    }
}
