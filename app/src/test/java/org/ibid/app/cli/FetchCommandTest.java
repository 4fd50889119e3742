package org.ibid.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibid.Workspace;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.Progress;
import org.ibid.api.fetch.Endpoint;
import org.ibid.api.fetch.FetchOptions;
import org.ibid.api.fetch.FetchResult;
import org.ibid.app.cli.Cli.Run;
import org.ibid.app.cli.LoopbackService.Answer;
import org.ibid.app.cli.LoopbackService.Request;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class FetchCommandTest {
    private static final String KEY = "s3cret-key";

    /** Work 1 cites 2, a merged id for 3 and an id that is gone. Work 5 cites it, and 4 and 6 are two steps away. */
    private final FakeOpenAlex works = new FakeOpenAlex()
            .work(1, 2, 30, 99)
            .work(2, 4)
            .work(3)
            .work(4)
            .work(5, 1)
            .work(6, 5)
            .merged(30, 3);

    @AutoClose
    private final LoopbackService openAlex = new LoopbackService(works);

    @TempDir
    Path folder;

    @Test
    void takesTheSeedsWhatTheyCiteAndWhatCitesThem() {
        Run run = fetch("https://doi.org/10.1000/1");

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(run.json().path("seeds")).hasSize(1);
        assertThat(run.json().path("dangling").asInt()).isEqualTo(1);
        assertThat(run.json().path("cutShort").asBoolean()).isFalse();
        assertThat(counts()).containsExactly(4, 5, 4);
        assertThat(cli().run("show", "10.1000/4").out()).contains("Study 4");

        fetch("10.1000/1", "--depth", 2);
        assertThat(counts()).containsExactly(6, 6, 5);
    }

    @Test
    void pagesThroughCitersAndSaysWhatTheBudgetLeftOut() {
        IntStream.range(100, 350).forEach(citer -> works.work(citer, 1));

        Run small = fetch("10.1000/1", "--budget", 120);
        assertThat(small.json().path("papers").asInt()).isEqualTo(121);
        assertThat(small.json().path("cutShort").asBoolean()).isTrue();
        assertThat(small.err()).contains("left out up to 133 works that cite the seeds");

        assertThat(fetch("10.1000/1").json().path("papers").asInt()).isEqualTo(254);
    }

    @Test
    void aFailedRequestIsNeverTakenForNoCitationsAndARerunResumes() {
        openAlex.fault = request -> request.get("filter").startsWith("cites") ? Answer.error(500, "Down") : null;
        Run failed = fetch("10.1000/1");

        assertThat(failed.exitCode()).isEqualTo(1);
        assertThat(failed.json().path("complete").asBoolean()).isFalse();
        assertThat(failed.err()).contains("status 500", "Missing:", "again to resume");
        assertThat(counts().getFirst()).isEqualTo(3);
        assertThat(sources()).singleElement().asString().endsWith("-incomplete");

        openAlex.fault = _ -> null;
        openAlex.requests.clear();
        assertThat(fetch("10.1000/1").exitCode()).isZero();
        assertThat(openAlex.requests)
                .extracting(request -> request.get("filter"))
                .contains("cites:W1")
                .doesNotContain("doi:10.1000/1");
        assertThat(counts()).containsExactly(4, 5, 4);
        assertThat(sources()).singleElement().asString().doesNotContain("incomplete");
    }

    @Test
    void aFailedRefreshLosesNothing() {
        fetch("10.1000/1");
        openAlex.fault = request -> request.get("filter").startsWith("cites") ? Answer.error(500, "Down") : null;

        assertThat(fetch("10.1000/1", "--refresh").exitCode()).isEqualTo(1);
        assertThat(counts().getFirst()).isEqualTo(4);
    }

    @Test
    void retriesWhenThrottledButNotWhenTheDayIsSpent() {
        openAlex.fault = _ -> openAlex.requests.size() <= 2 ? Answer.error(429, "Slow down") : null;
        assertThat(fetch("10.1000/3", "--depth", 0).exitCode()).isZero();

        openAlex.requests.clear();
        openAlex.fault = _ -> new Answer(429, "{}", Map.of("X-RateLimit-Remaining", "0"));
        assertThat(fetch("10.1000/4").err()).contains("midnight UTC");
        assertThat(openAlex.requests).hasSize(1);
    }

    @Test
    void anAnswerThatIsNotOpenAlexsIsNeitherBelievedNorCached() {
        for (String body :
                List.of("<html>Sign in to the network</html>", "{}", "{\"meta\": {\"count\": 1}, \"results\": [{}]}")) {
            openAlex.fault = _ -> new Answer(200, body, Map.of());
            assertThat(fetch("10.1000/1").json().path("complete").asBoolean()).isFalse();
        }
        openAlex.fault = _ -> null;
        assertThat(fetch("10.1000/1").exitCode()).isZero();
    }

    @Test
    void findsALibrarysEntriesByDoiOrTitleAndNamesTheRest() throws IOException {
        works.work(7, "10.1000/(a),b#c");
        Path library = Files.writeString(folder.resolve("my.bib"), """
                @article{a, title = {Odd}, doi = {10.1000/(A),B#c}}
                @article{b, title = {STUDY 3}, year = 2021}
                @article{c, title = {Study 4}, year = 1980}
                """);

        JsonNode result = fetch(library, "--depth", 0).json();

        assertThat(result.path("seeds")).hasSize(2);
        assertThat(result.path("notFound")).extracting(JsonNode::asString).containsExactly("Study 4");
    }

    @Test
    void keepsEachRequestForALongListOfDoisWithinTheLimits() throws IOException {
        String prefix = "10.1000/" + "long(".repeat(10);
        IntStream.range(100, 250).forEach(number -> works.work(number, prefix + number));
        Path list = Files.writeString(
                folder.resolve("dois.txt"),
                IntStream.range(100, 250).mapToObj(number -> prefix + number).collect(Collectors.joining("\r\n")));

        assertThat(fetch(list, "--depth", 0).json().path("papers").asInt()).isEqualTo(150);
        assertThat(openAlex.requests).hasSizeLessThan(10);
    }

    @Test
    void takesTheMatchesOfAQuery() {
        Run run = fetch("--query", "study", "--budget", 4);

        assertThat(run.json().path("papers").asInt()).isEqualTo(4);
        assertThat(run.err()).contains("2 of the query's 6 matches");
    }

    @Test
    void refusesMistakesBeforeAnyRequest() {
        assertThat(fetch("green ports").exitCode()).isEqualTo(2);
        assertThat(fetch().exitCode()).isEqualTo(2);
        assertThat(openAlex.requests).isEmpty();
        assertThat(folder.resolve("workspace")).doesNotExist();
    }

    @Test
    void theKeyGoesOnlyIntoAHeaderForItsOwnService() throws IOException {
        try (var elsewhere = new LoopbackService(works)) {
            openAlex.fault = request -> request.path().endsWith("W30")
                    ? new Answer(301, "", Map.of("Location", elsewhere.url() + "/works/W3"))
                    : null;
            assertThat(fetchWithKey().failures()).singleElement().asString().contains("no redirect");
            assertThat(elsewhere.requests).isEmpty();
        }
        openAlex.fault = _ -> Answer.error(403, "Unknown key " + KEY);
        assertThat(fetchWithKey().toString()).contains("check the key").doesNotContain(KEY);

        assertThat(openAlex.requests).extracting(Request::authorization).containsOnly("Bearer " + KEY);
        assertThat(openAlex.requests).noneMatch(request -> request.address().contains(KEY));
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(file + Files.readString(file, StandardCharsets.ISO_8859_1))
                        .doesNotContain(KEY);
            }
        }
        assertThatThrownBy(() -> new Endpoint(URI.create("http://mirror.invalid"), KEY))
                .isInstanceOf(InvalidOptionException.class);
    }

    @Test
    void takesOpenFullTextFromEuropePmcPastAnArticleThatFails() {
        try (var europePmc = new LoopbackService(FetchCommandTest::europePmc)) {
            Object[] command = {
                "fetch", "10.1000/closed", "--query", "ports", "--from", "europepmc", "--url", europePmc.url()
            };
            europePmc.fault = request -> request.path().startsWith("/PMC1/") ? Answer.error(500, "Broken") : null;

            Run failed = cli().run(command);
            assertThat(failed.exitCode()).isEqualTo(1);
            assertThat(failed.err()).contains("Missing: the text of PMC1", "no open full text for '10.1000/closed'");
            assertThat(counts().getFirst()).isEqualTo(1);

            europePmc.fault = _ -> null;
            assertThat(cli().run(command).exitCode()).isZero();
            assertThat(status().path("mentions").asInt()).isEqualTo(2);
        }
    }

    /** Two open articles on ports, one on each page of the search. */
    private static Answer europePmc(Request request) {
        if (!request.path().equals("/search")) {
            return new Answer(200, """
                    <article><front><article-meta><title-group><article-title>Ports %s</article-title></title-group>
                    </article-meta></front><body><p>See <xref ref-type="bibr" rid="r1">1</xref>.</p></body>
                    <back><ref-list><ref id="r1"><element-citation><article-title>Tides in small harbours</article-title>
                    </element-citation></ref></ref-list></back></article>""".formatted(request.path()), Map.of());
        }
        if (!request.get("query").equals("(ports) AND OPEN_ACCESS:y")) {
            return Answer.json(Map.of("hitCount", 0, "resultList", Map.of("result", List.of())));
        }
        return Answer.json(
                request.get("cursorMark").equals("Ao+E=")
                        ? Map.of("hitCount", 2, "resultList", Map.of("result", List.of(Map.of("pmcid", "PMC2"))))
                        : Map.of(
                                "hitCount",
                                2,
                                "resultList",
                                Map.of("result", List.of(Map.of("pmcid", "PMC1"))),
                                "nextCursorMark",
                                "Ao+E="));
    }

    private FetchResult fetchWithKey() {
        try (Workspace workspace = Workspace.open(folder.resolve("workspace"))) {
            return workspace
                    .fetcher()
                    .fetch(
                            FetchOptions.ofIdentifiers(List.of("10.1000/1")),
                            new Endpoint(URI.create(openAlex.url()), KEY),
                            Progress.NONE);
        }
    }

    private Run fetch(Object... arguments) {
        return cli().run(Stream.concat(
                        Stream.of("fetch", "--format", "json", "--url", openAlex.url()), Stream.of(arguments))
                .toArray());
    }

    /** The papers, works and citations. */
    private List<Integer> counts() {
        JsonNode status = status();
        return Stream.of("papers", "works", "citations")
                .map(name -> status.path(name).asInt())
                .toList();
    }

    private List<String> sources() {
        return status().path("sources").findValuesAsString("name");
    }

    private JsonNode status() {
        return cli().run("status", "--format", "json").json();
    }

    private Cli cli() {
        return new Cli(folder.resolve("workspace"));
    }
}
