package org.ibid.app.cli;

import java.io.IOException;
import java.util.List;
import org.ibid.Workspace;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;
import org.ibid.api.export.ListFormat;
import org.ibid.app.Json;
import org.ibid.app.cli.Table.Column;

/** Prints a ranked list of works in the format that the user picked. */
final class WorkLists {
    private WorkLists() {}

    /** Prints {@code result} as JSON, or its works in any other format. */
    static void print(ResultCommand command, Workspace workspace, Object result, List<RankedWork> works)
            throws IOException {
        print(command, workspace, result, works, () -> table(works).print(command.out()));
    }

    /** The same, for a result that shows more than its works on a terminal. */
    static void print(
            ResultCommand command, Workspace workspace, Object result, List<RankedWork> works, Runnable forTerminal)
            throws IOException {
        switch (command.format()) {
            case TABLE -> forTerminal.run();
            case JSON -> command.out().println(Json.write(result));
            case CSV -> workspace.exports().works(works, ListFormat.CSV, command.out());
            case BIBTEX -> workspace.exports().works(works, ListFormat.BIBTEX, command.out());
            case RIS -> workspace.exports().works(works, ListFormat.RIS, command.out());
        }
    }

    /** The terminal form: a row for each work, with its reason underneath. */
    static Table table(List<RankedWork> works) {
        Table table = new Table(
                Column.number("#"),
                Column.number("Score"),
                Column.number("Year"),
                Column.prose("Title"),
                Column.prose("Authors"),
                Column.number("Cited"),
                Column.key("Id"));
        int rank = 0;
        for (RankedWork ranked : works) {
            WorkSummary work = ranked.work();
            table.row(++rank, ranked.score(), work.year(), work.title(), work.byline(), work.citations(), work.id())
                    .note(ranked.reason());
        }
        return table;
    }
}
