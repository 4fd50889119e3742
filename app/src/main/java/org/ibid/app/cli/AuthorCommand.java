package org.ibid.app.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.ibid.Workspace;
import org.ibid.api.RankedWork;
import org.ibid.api.topic.AuthorProfile;
import org.ibid.app.cli.Table.Column;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "author", description = "Show what a person writes about, what they are cited for, and by whom.")
final class AuthorCommand extends ResultCommand {
    private static final int USUAL_TOP = 5;

    @Parameters(arity = "1..*", paramLabel = "NAME", description = "A name in any order, or a person's id.")
    private List<String> name;

    @Mixin
    private TopOption top;

    @Override
    void run(Workspace workspace) throws IOException {
        AuthorProfile author = workspace.topics().author(String.join(" ", name), top.orElse(USUAL_TOP));
        author.warnings().forEach(this::warn);
        if (!author.namesakes().isEmpty()) {
            warn("The name may also mean: "
                    + TopicTables.list(author.namesakes(), other -> other.name() + " (" + other.id() + ")"));
        }
        print(author, () -> flat(author), () -> show(author));
    }

    private void show(AuthorProfile author) {
        say(author.name() + " (" + author.id() + ")");
        author.institutions().stream().limit(2).forEach(this::say);
        say(String.format(
                Locale.ROOT,
                "Papers: %,d. Works, with those only cited: %,d. Citations: %,d, of which %s are self-citations.",
                author.paperCount(),
                author.workCount(),
                author.citations(),
                TopicTables.percent(author.selfCitation())));
        say("\nMost cited");
        works(author).print(out());
        if (!author.interests().isEmpty()) {
            say("\nWrites about");
            interests(author).print(out());
        }
        if (!author.influences().isEmpty()) {
            say("\nIs cited for");
            influences(author).print(out());
        }
        String ties = ties("Cites most", author.influencedBy()) + ties("Most cited by", author.influenced());
        String quotes = author.influences().isEmpty() ? quotes(author.quotes()) : "";
        say(("\n" + ties + quotes).stripTrailing());
    }

    private static Table works(AuthorProfile author) {
        Table table = new Table(Column.number("Cited"), Column.number("Year"), Column.prose("Title"), Column.key("Id"));
        author.works().forEach(work -> table.row(work.citations(), work.year(), work.title(), work.id()));
        return table;
    }

    private static Table interests(AuthorProfile author) {
        Table table =
                new Table(Column.number("Topic"), Column.prose("Label"), Column.number("Wrote"), Column.number("θ"));
        for (AuthorProfile.Interest interest : author.interests()) {
            table.row(interest.topic(), interest.label(), TopicTables.percent(interest.score()), interest.theta())
                    .note(best(interest.papers()) + ties("Cites", interest.influencedBy()));
        }
        return table;
    }

    private static Table influences(AuthorProfile author) {
        Table table = new Table(
                Column.number("Topic"), Column.prose("Label"), Column.number("Cited"), Column.number("Self-cited"));
        for (AuthorProfile.Influence influence : author.influences()) {
            table.row(
                            influence.topic(),
                            influence.label(),
                            TopicTables.percent(influence.score()),
                            TopicTables.percent(influence.selfCitation()))
                    .note(best(influence.works())
                            + ties("Cited by", influence.influenced())
                            + quotes(influence.quotes().stream().limit(1).toList()));
        }
        return table;
    }

    /** One row for each interest and each influence, for a spreadsheet. */
    private static Table flat(AuthorProfile author) {
        Table table = new Table(
                Column.key("Kind"),
                Column.number("Topic"),
                Column.prose("Label"),
                Column.number("Score"),
                Column.number("Theta"),
                Column.number("Self-citation"));
        author.interests()
                .forEach(row -> table.row("interest", row.topic(), row.label(), row.score(), row.theta(), null));
        author.influences()
                .forEach(
                        row -> table.row("influence", row.topic(), row.label(), row.score(), null, row.selfCitation()));
        return table;
    }

    private static String best(List<RankedWork> works) {
        return works.isEmpty()
                ? ""
                : works.getFirst().work().title() + " ("
                        + works.getFirst().work().id() + ")\n";
    }

    private static String ties(String heading, List<AuthorProfile.Tie> ties) {
        return ties.isEmpty()
                ? ""
                : heading + ": "
                        + TopicTables.list(
                                ties, tie -> tie.name() + " (" + Math.max(1, Math.round(tie.citations())) + ")")
                        + "\n";
    }

    private static String quotes(List<AuthorProfile.Quote> quotes) {
        return quotes.stream()
                .map(quote -> quote.citing().shortName() + ": “" + quote.sentence() + "”\n")
                .collect(Collectors.joining());
    }
}
