package org.ibid.app.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.WriterOutput;
import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ibid.Workspace;
import org.ibid.api.WorkSummary;
import org.ibid.api.export.MapOptions;
import org.ibid.api.export.ScienceMap;
import org.ibid.api.source.Holdings;
import org.ibid.api.topic.Topic;
import org.ibid.api.topic.TopicOverview;

/**
 * What the report shows.
 *
 * @param topics empty where no model is trained
 */
public record Report(
        Holdings holdings, List<WorkSummary> mostCited, MapDrawing map, List<Topic> topics, List<String> warnings) {
    private static final int MAPPED_WORKS = 250;
    private static final int LISTED_WORKS = 25;
    private static final int TOPIC_WORDS = 10;

    /** Writes the report of a workspace to a writer that encodes as UTF-8. */
    public static void write(Workspace workspace, Writer out) throws IOException {
        ScienceMap map = workspace.exports().map(MapOptions.defaults().withTop(MAPPED_WORKS));
        Optional<TopicOverview> model = workspace.topics().isTrained()
                ? Optional.of(workspace.topics().overview(TOPIC_WORDS))
                : Optional.empty();
        var report = new Report(
                workspace.catalog().holdings(),
                mostCited(map),
                MapDrawing.of(map),
                model.map(TopicOverview::topics).orElse(List.of()),
                model.map(TopicOverview::warnings).orElse(List.of()));
        TemplateEngine.createPrecompiled(ContentType.Html).render("report/page.jte", report, new WriterOutput(out));
        out.flush();
    }

    private static List<WorkSummary> mostCited(ScienceMap map) {
        return Stream.concat(map.items().stream().map(ScienceMap.Item::work), map.unconnected().stream())
                .sorted(Comparator.comparingInt(WorkSummary::citations)
                        .reversed()
                        .thenComparing(WorkSummary::id))
                .limit(LISTED_WORKS)
                .toList();
    }
}
