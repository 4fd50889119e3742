package org.ibid.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ibid.api.draft.Draft;
import org.ibid.api.draft.DraftSummary;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that answers a question about each of some drafts. */
abstract class DraftCommand extends ResultCommand {
    @Parameters(
            paramLabel = "DRAFT",
            arity = "1..*",
            description =
                    "A manuscript in plain text, Markdown, LaTeX, PDF, TEI or JATS. A title and an abstract will do.")
    private List<Path> files;

    @Option(
            names = "--authors",
            paramLabel = "NAMES",
            description = "The draft's authors, as in \"Jane Doe; Roe, Kim\", beside those that it names itself.")
    private List<String> authors = new ArrayList<>();

    @Mixin
    TopOption top;

    final List<String> authors() {
        return authors;
    }

    /** Answers for all drafts before anything is printed, so that a bad draft leaves no partial result. */
    final <T> List<T> answer(Function<Draft, T> question) {
        return files.stream().map(Draft::file).map(question).toList();
    }

    final void warnAbout(DraftSummary draft, List<String> warnings) {
        warnings.forEach(warning -> warn(draft.name() + ": " + warning));
    }

    /** Names the draft above its answer on a terminal. */
    final void heading(DraftSummary draft, String what) {
        say(what + " " + (draft.title().isEmpty() ? draft.name() : "\"" + draft.title() + "\" (" + draft.name() + ")"));
    }
}
