package org.ibid.app.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ibid.Workspace;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;
import org.ibid.api.related.Comparison;
import org.ibid.api.related.Comparison.TopList;
import org.ibid.api.related.Method;
import org.ibid.app.cli.Table.Column;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "compare", description = "Set each method's top list for some seeds beside the others'.")
final class CompareCommand extends ResultCommand {
    private static final int USUAL_TOP = 10;

    @Mixin
    private RelatedFlags flags;

    @Option(names = "--beta", paramLabel = "B", description = "The β of laplacian.")
    private @Nullable Double beta;

    @Mixin
    private TopOption top;

    @Override
    void run(Workspace workspace) throws IOException {
        Comparison comparison = workspace
                .recommendations()
                .compare(flags.query()
                        .method(Method.LAPLACIAN)
                        .beta(beta)
                        .top(top.orElse(USUAL_TOP))
                        .build());
        comparison.warnings().forEach(this::warn);
        List<TopList> lists = comparison.lists();
        print(comparison, () -> ranks(lists), () -> {
            ranks(lists).print(out());
            say("\nK-min distances, from 0 (the same list) to 1 (nothing in common)");
            distances(lists).print(out());
        });
    }

    /** A row for each work that any method lists, with its rank under each. */
    private static Table ranks(List<TopList> lists) {
        Map<WorkSummary, @Nullable Integer[]> ranks = new LinkedHashMap<>();
        for (int list = 0; list < lists.size(); list++) {
            int rank = 0;
            for (RankedWork result : lists.get(list).results()) {
                ranks.computeIfAbsent(result.work(), _ -> new Integer[lists.size()])[list] = ++rank;
            }
        }
        var table = new Table(Stream.concat(methodColumns(lists), Stream.of(Column.prose("Title"), Column.key("Id")))
                .toArray(Column[]::new));
        ranks.forEach((work, cells) -> table.row(Stream.concat(Stream.of(cells), Stream.of(work.title(), work.id()))
                .toArray()));
        return table;
    }

    private static Table distances(List<TopList> lists) {
        var table = new Table(
                Stream.concat(Stream.of(Column.key("")), methodColumns(lists)).toArray(Column[]::new));
        for (TopList list : lists) {
            List<Object> cells = new ArrayList<>(list.distances());
            cells.addFirst(list.method());
            table.row(cells.toArray());
        }
        return table;
    }

    private static Stream<Column> methodColumns(List<TopList> lists) {
        return lists.stream().map(list -> Column.number(list.method()));
    }
}
