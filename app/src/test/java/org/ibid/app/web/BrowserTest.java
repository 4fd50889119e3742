package org.ibid.app.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ibid.Workspace;
import org.ibid.engine.sample.FictionalLiterature;
import org.ibid.formats.Contributor;
import org.ibid.formats.SourceRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Users' jobs in a real browser, starting from an empty workspace. */
class BrowserTest {
    private static final FictionalLiterature SAMPLE = FictionalLiterature.SAMPLE;
    /** A paper on dragons from after the sample's last. */
    private static final SourceRecord DRAFT = SAMPLE.paper(SAMPLE.papers()).record();

    @TempDir
    static Path folder;

    private static Browsers browsers;
    private static Workspace workspace;
    private static Explorer explorer;

    private final List<String> errors = new ArrayList<>();
    private Page page;

    @BeforeAll
    static void start() {
        workspace = Workspace.open(folder.resolve("sample"));
        explorer = Explorer.start(workspace, 0);
        PlaywrightAssertions.setDefaultAssertionTimeout(60_000);
    }

    @AfterAll
    static void stop() {
        if (browsers != null) {
            browsers.close();
        }
        explorer.close();
        workspace.close();
    }

    @BeforeEach
    void openStartPage() {
        if (browsers == null) {
            browsers = Browsers.launchOrSkip();
        }
        page = browsers.chromium().newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text());
            }
        });
        page.navigate(explorer.address().toString());
        if (workspace.catalog().holdings().papers() == 0) {
            button("Try the fictional sample").click();
            assertThat(page.getByLabel("Report")).containsText("Read 400 records");
        }
    }

    @AfterEach
    void theConsoleIsClean() {
        if (page != null) {
            page.close();
        }
        assertThat(errors).isEmpty();
    }

    @Test
    void aStudentGrowsALibraryIntoAReadingList() throws IOException {
        link("Find related papers").click();
        String library = IntStream.of(80, 160)
                .mapToObj(number -> SAMPLE.paper(number).record().entry())
                .map(entry ->
                        "@article{k%d, title={%s}, year={%d}}\n".formatted(entry.year(), entry.title(), entry.year()))
                .collect(joining("", "", "@article{lost, title={Quarterly tax returns}, year={1999}}\n"));
        page.setInputFiles("#library", file("library.bib", library));
        assertThat(page.locator(".chip.seed")).hasCount(2);
        assertThat(page.locator(".notice")).containsText("Quarterly tax returns");
        assertThat(page.locator("svg.chart circle")).hasCount(32);

        String rejected = results().first().getAttribute("data-work");
        button("Reject").first().click();
        assertThat(page.locator(".chip.rejected")).hasCount(1);
        button("Accept").first().click();
        assertThat(page.locator(".chip.seed")).hasCount(3);
        List<String> related = ids();
        page.getByLabel("From related to important").press("End");
        assertThat(page).hasURL(Pattern.compile("importance=1"));
        page.getByLabel("Basket's name").fill("Thesis");
        button("Save").click();
        assertThat(link("Thesis")).isVisible();

        page.reload();
        List<String> important = ids();
        assertThat(important).isNotEqualTo(related).doesNotContain(rejected);
        assertThat(download(link("BibTeX"))).containsSubsequence(important);
        link("Thesis").click();
        assertThat(page).not().hasURL(Pattern.compile("importance"));
        assertThat(ids()).isEqualTo(related);
    }

    @Test
    void aSeedIsAddedAndMethodsAreComparedFromTheKeyboard() {
        link("Related").press("Enter");
        page.getByLabel("Add a seed").pressSequentially("kraken so");
        assertThat(page.locator("#basket .completions button").first()).isVisible();
        page.keyboard().press("ArrowDown");
        page.keyboard().press("Enter");
        assertThat(results().first()).containsText(Pattern.compile("[Kk]raken"));
        page.getByLabel("Compare with").press("ArrowDown");
        page.getByLabel("Compare with").press("ArrowDown");
        assertThat(page.getByLabel("Results by cocitation")).isVisible();
        assertThat(page.getByLabel("Results by blend")).isVisible();
    }

    @Test
    void anAuthorFindsWhatADraftShouldCite() throws IOException {
        link("Check a draft").click();
        page.getByLabel("Paste the text").fill(DRAFT.entry().title() + "\n\n" + DRAFT.abstractText());
        button("Suggest citations").click();
        assertThat(page.locator(".passage blockquote").first()).isVisible();
        String best = page.getByLabel("Missing works").locator(".title").first().textContent();
        assertThat(best).containsIgnoringCase("dragon");
        assertThat(download(button("RIS"))).contains("TI  - " + best);
    }

    @Test
    void anEditorFindsReviewersWithTheirConflicts() throws IOException {
        String author = name(SAMPLE.prolificAuthor(0));
        link("Draft").click();
        page.setInputFiles(
                "[name=file]", file("paper.md", "# " + DRAFT.entry().title() + "\n\n" + DRAFT.abstractText()));
        page.getByLabel("Its authors").fill(author);
        button("Find reviewers").click();
        assertThat(page.locator(".chip.found").first()).containsText(author);
        List<String> reviewers = page.locator(".passage h3").allTextContents();
        assertThat(reviewers).hasSize(20).doesNotContain(author);
        Locator proposed = page.locator("[aria-label=Reviewers]");
        assertThat(proposed.locator(".chip.found")).hasCount(0);
        assertThat(download(button("CSV")))
                .contains(reviewers)
                .containsSubsequence(proposed.locator("h3").allTextContents());
    }

    @Test
    void aReaderGoesFromATopicToItsAuthorsAndTheirCitations() {
        link("Topics").click();
        page.locator(".tiles article", new Page.LocatorOptions().setHasText("dragon,"))
                .first()
                .locator("h2 a")
                .click();
        page.getByLabel("Your name for this topic").fill("Dragons <3");
        button("Rename").click();
        assertThat(page.locator("h1")).hasText("Dragons <3");
        assertThat(page.locator("circle.point").first()).isVisible();
        page.locator("table a", new Page.LocatorOptions().setHasText(name(SAMPLE.influentialAuthor(0))))
                .last()
                .click();
        assertThat(page.locator("main")).containsText("Dragons <3");
        page.locator("a.title:visible").first().click();
        assertThat(page.locator(".window.marker").first()).hasText(Pattern.compile("\\[\\d+]"));
    }

    @Test
    void markupInUploadedTitlesStaysText() {
        String title = "Ports \"'></title><svg onload=alert(1)> {{7*7}}";
        try (var own = Workspace.open(folder.resolve("own"));
                var server = Explorer.start(own, 0)) {
            page.navigate(server.address().toString());
            page.setInputFiles("[name=file]", file("papers.csv", """
                    id,title,year,references
                    a,Harbours,2020,b;c
                    b,Quays,2019,
                    c,"%s",2018,
                    """.formatted(title.replace("\"", "\"\""))));
            button("Import").click();
            assertThat(page.getByLabel("Report")).containsText("Read 3 records");
            page.navigate(server.address() + "related?seed=b");
            String stored = own.catalog().find("c").orElseThrow().title();
            assertThat(stored).contains("\"'>", "{{7*7}}");
            assertThat(page.locator("[data-work=c] .title")).hasText(stored);
            assertThat(page.locator("svg.chart a[href$='=c'] title")).containsText(stored);
            assertThat(page.locator("[onload]")).hasCount(0);
        }
    }

    private Locator results() {
        return page.locator("[data-work]");
    }

    private List<String> ids() {
        return results().all().stream()
                .map(row -> row.getAttribute("data-work"))
                .toList();
    }

    private Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    private Locator link(String name) {
        return page.getByRole(
                AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    private String download(Locator control) throws IOException {
        return Files.readString(page.waitForDownload(control::click).path());
    }

    private static FilePayload file(String name, String content) {
        return new FilePayload(name, "text/plain", content.getBytes(UTF_8));
    }

    private static String name(Contributor person) {
        return person.given() + " " + person.family();
    }
}
