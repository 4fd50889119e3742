package org.ibid.app.cli;

import static java.util.stream.Collectors.joining;
import static org.ibid.app.Display.count;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ibid.Workspace;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;
import org.ibid.api.catalog.Passage;
import org.ibid.api.catalog.WorkDetails;
import org.ibid.app.cli.Table.Column;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "Shows a work, what it cites, what cites it and in which words.")
final class ShowCommand extends ResultCommand {
    private static final int USUAL_ROWS = 10;
    private static final int WIDEST_TEXT = 110;

    @Parameters(paramLabel = "WORK", arity = "1..*", description = "An id, a DOI or a title.")
    private List<String> words;

    @Mixin
    private TopOption top;

    @Override
    boolean listsWorks() {
        return true;
    }

    @Override
    void run(Workspace workspace) throws IOException {
        int limit = top.orElse(format() == OutputFormat.JSON ? 0 : USUAL_ROWS);
        WorkDetails details = workspace.catalog().show(String.join(" ", words), limit);
        details.warnings().forEach(this::warn);
        WorkLists.print(this, workspace, details, List.of(new RankedWork(details.work(), 0, "")), () -> {
            printHeader(details);
            printWorks("Cites", details.referenceCount(), "work", details.references());
            printWorks("Cited by", details.work().citations(), "paper", details.citers());
            printPassages(details.passages());
        });
    }

    private void printHeader(WorkDetails details) {
        WorkSummary work = details.work();
        paragraph("", work.title());
        paragraph(
                "",
                details.people().stream()
                        .map(person -> person.name() + " (" + person.id() + ")")
                        .collect(joining(", ")));
        paragraph(
                "",
                Stream.of(
                                work.venue(),
                                labelled("vol. ", details.volume()),
                                labelled("p. ", details.page()),
                                Objects.toString(work.year(), ""))
                        .filter(part -> !part.isEmpty())
                        .collect(joining(", ")));
        say("Id " + work.id() + (work.doi().isEmpty() || work.doi().equals(work.id()) ? "" : ", DOI " + work.doi())
                + (details.paper() ? "" : "; cited, but not imported"));
        if (!details.abstractText().isEmpty()) {
            say("");
            paragraph("", details.abstractText());
        }
    }

    private static String labelled(String label, String value) {
        return value.isEmpty() ? "" : label + value;
    }

    private void printWorks(String verb, int total, String noun, List<WorkSummary> works) {
        if (total == 0) {
            return;
        }
        say("");
        say(verb + " " + count(total, noun)
                + (works.size() < total ? "; the most cited are these, and --top 0 lists all" : ""));
        var table = new Table(
                Column.number("Year"),
                Column.prose("Title"),
                Column.prose("Authors"),
                Column.number("Cited"),
                Column.key("Id"));
        works.forEach(work -> table.row(work.year(), work.title(), work.byline(), work.citations(), work.id()));
        table.print(out());
    }

    private void printPassages(List<Passage> passages) {
        String last = "";
        for (Passage passage : passages) {
            if (!passage.citing().id().equals(last)) {
                last = passage.citing().id();
                say("");
                say("In " + passage.citing().shortName() + " (" + last + "):");
            }
            paragraph("  - ", quote(passage));
        }
    }

    /** The citing sentence and the model's window, with the marker between guillemets. */
    private static String quote(Passage passage) {
        Passage.Range window = Objects.requireNonNullElse(passage.window(), passage.sentence());
        Passage.Range marker = passage.marker();
        String text = passage.text();
        return text.substring(Math.min(window.start(), passage.sentence().start()), marker.start())
                + "«" + text.substring(marker.start(), marker.end()) + "»"
                + text.substring(
                        marker.end(), Math.max(window.end(), passage.sentence().end()));
    }

    private void paragraph(String lead, String text) {
        int width = Math.min(Terminal.columns(), WIDEST_TEXT) - lead.length();
        var line = new StringBuilder();
        String indent = lead;
        for (String word : text.strip().split("\\s+", -1)) {
            if (!line.isEmpty() && Terminal.width(line + " " + word) > width) {
                say(indent + line);
                indent = " ".repeat(lead.length());
                line.setLength(0);
            }
            line.append(line.isEmpty() ? "" : " ").append(word);
        }
        if (!line.isEmpty()) {
            say(indent + line);
        }
    }
}
