package org.ibid.app.cli;

import static org.ibid.app.Display.count;
import static org.ibid.app.Display.number;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ibid.api.source.Feature;
import org.ibid.api.source.Holdings;
import org.ibid.api.source.ImportedSource;
import org.ibid.app.cli.Table.Column;

/** Words what a workspace holds, for the commands that change it and for {@code status}. */
final class HoldingsText {
    private HoldingsText() {}

    static String totals(Holdings holdings) {
        return "The workspace holds " + count(holdings.papers(), "paper") + ", " + count(holdings.works(), "work")
                + ", " + count(holdings.authors(), "author") + ", " + count(holdings.citations(), "citation") + " and "
                + count(holdings.mentions(), "mention") + ".";
    }

    static void print(WorkspaceCommand command, Holdings holdings) {
        command.say(totals(holdings));
        if (holdings.papers() > 0) {
            printMatching(command, holdings);
            printGaps(command, holdings);
        }
    }

    static Table table(Holdings holdings) {
        return new Table(Stream.of("Papers", "Works", "Authors", "Citations", "Mentions")
                        .map(Column::number)
                        .toArray(Column[]::new))
                .row(
                        holdings.papers(),
                        holdings.works(),
                        holdings.authors(),
                        holdings.citations(),
                        holdings.mentions());
    }

    static Table table(List<ImportedSource> sources) {
        var table = new Table(
                Column.number("Records"), Column.number("Problems"), Column.key("Format"), Column.key("Source"));
        sources.forEach(source -> table.row(source.records(), source.problems(), source.format(), source.name()));
        return table;
    }

    private static void printMatching(WorkspaceCommand command, Holdings holdings) {
        Holdings.Matching matching = holdings.matching();
        line(command, "Merged", matching.mergedRecords(), "duplicate record", "");
        line(command, "Matched", matching.internalCitations(), "citation", " to papers of the workspace");
        line(
                command,
                "Unusable",
                matching.emptyReferences(),
                "empty reference",
                " of " + number(matching.references()));
        line(command, "Dangling", matching.danglingMentions(), "citation marker", " leading to no other work");
    }

    private static void printGaps(WorkspaceCommand command, Holdings holdings) {
        Holdings.Coverage with = holdings.papersWith();
        int papers = holdings.papers();
        line(command, "Missing", papers - with.title(), "paper", " without a title");
        line(command, "Missing", papers - with.authors(), "paper", " without authors");
        line(command, "Missing", papers - with.year(), "paper", " without a year");
        line(command, "Missing", papers - with.abstractText(), "paper", " without an abstract");
        line(command, "Missing", papers - with.references(), "paper", " without references");
        line(command, "Missing", papers - with.fullText(), "paper", " without full text");
        for (Feature feature : holdings.features()) {
            if (!feature.available()) {
                command.say(label("Rules out") + feature.name() + ": " + feature.remedy() + ".");
            }
        }
    }

    private static void line(WorkspaceCommand command, String label, long number, String noun, String rest) {
        if (number > 0) {
            command.say(label(label) + count(number, noun) + rest);
        }
    }

    static String label(String label) {
        return String.format(Locale.ROOT, "  %-10s ", label);
    }
}
