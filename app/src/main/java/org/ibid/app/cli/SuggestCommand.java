package org.ibid.app.cli;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ibid.Workspace;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;
import org.ibid.api.draft.DraftSummary;
import org.ibid.api.draft.SuggestOptions;
import org.ibid.api.draft.Suggestions;
import org.ibid.app.cli.Table.Column;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "suggest", description = "List the works and authors that a draft should cite and does not.")
final class SuggestCommand extends DraftCommand {
    private static final int USUAL_PER_SENTENCE = 3;

    @Option(
            names = "--sentences",
            description =
                    "Also suggest works sentence by sentence, each with a sentence that cites it in another paper.")
    private boolean sentences;

    @Option(
            names = "--per-sentence",
            paramLabel = "N",
            description = "As --sentences, with N works for each sentence instead of " + USUAL_PER_SENTENCE + ".")
    private int perSentence;

    @Override
    boolean listsWorks() {
        return true;
    }

    @Override
    void run(Workspace workspace) throws IOException {
        var options = new SuggestOptions(
                top.orElse(SuggestOptions.DEFAULTS.top()),
                authors(),
                sentences && perSentence == 0 ? USUAL_PER_SENTENCE : perSentence);
        boolean onlyWorks = format() != OutputFormat.TABLE && format() != OutputFormat.JSON;
        InvalidOptionException.require(
                !onlyWorks || options.perSentence() == 0, "Suggestions for sentences take --format table or json.");
        List<Suggestions> answers = answer(draft -> workspace.drafts().suggest(draft, options, progress()));
        answers.forEach(this::warnAbout);
        if (onlyWorks) {
            WorkLists.print(this, workspace, answers, oneList(answers));
            return;
        }
        for (Suggestions answer : answers) {
            WorkLists.print(this, workspace, answer, answer.works(), () -> show(answer, options));
        }
    }

    private void warnAbout(Suggestions answer) {
        DraftSummary draft = answer.draft();
        warnAbout(draft, answer.warnings());
        if (!draft.notFound().isEmpty()) {
            warn(draft.name() + ": The workspace lacks " + draft.notFound().size() + " of the " + draft.references()
                    + " references:");
            draft.notFound().forEach(reference -> warn("  " + reference));
        }
    }

    /** A library file holds each work once, so with several drafts the reason says which draft wants it. */
    private static List<RankedWork> oneList(List<Suggestions> answers) {
        Map<String, RankedWork> byId = new LinkedHashMap<>();
        for (Suggestions answer : answers) {
            String draft = answers.size() == 1 ? "" : "for " + answer.draft().name() + ": ";
            for (RankedWork ranked : answer.works()) {
                byId.merge(
                        ranked.work().id(),
                        new RankedWork(ranked.work(), ranked.score(), draft + ranked.reason()),
                        (first, next) ->
                                new RankedWork(first.work(), first.score(), first.reason() + " | " + next.reason()));
            }
        }
        return List.copyOf(byId.values());
    }

    private void show(Suggestions answer, SuggestOptions options) {
        heading(answer.draft(), "Works to cite in");
        WorkLists.table(answer.works()).print(out());
        if (!answer.authors().isEmpty()) {
            say("\nAuthors to cite");
            authorTable(answer.authors()).print(out());
        }
        if (options.perSentence() > 0) {
            say(
                    answer.sentences().isEmpty()
                            ? "\nNo sentence has a likely citation that the draft lacks."
                            : "\nSentence by sentence");
            answer.sentences().forEach(this::show);
        }
        say("");
    }

    private static Table authorTable(List<Suggestions.Author> authors) {
        var table = new Table(Column.number("#"), Column.number("Score"), Column.key("Name"), Column.prose("Why"));
        int rank = 0;
        for (Suggestions.Author author : authors) {
            table.row(++rank, author.score(), author.person().name(), author.reason());
        }
        return table;
    }

    private void show(Suggestions.Sentence sentence) {
        say("\n> " + sentence.text());
        for (Suggestions.Citation citation : sentence.works()) {
            WorkSummary work = citation.ranked().work();
            say(String.format(
                    Locale.ROOT,
                    "  %.2f  %s: %s [%s]",
                    citation.ranked().score(),
                    work.shortName(),
                    work.title(),
                    work.id()));
            Suggestions.Example example = citation.example();
            say("        "
                    + (example == null
                            ? citation.ranked().reason()
                            : "as in " + example.paper().shortName() + ": \"" + example.text() + "\""));
        }
    }
}
