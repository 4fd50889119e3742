package org.ibid.app.web;

import java.util.List;
import java.util.stream.Stream;
import org.ibid.Workspace;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;
import org.ibid.api.related.RelatedWorks;
import org.ibid.api.related.WorkMap;
import org.ibid.api.topic.Topic;
import org.ibid.app.Display;
import org.ibid.app.Json;
import org.jspecify.annotations.Nullable;

/** What {@code map.js} draws. */
record MapView(List<Mark> works, List<WorkMap.Link> links, boolean byYear) {
    /** More than this many seeds, or results, cannot be told apart in one picture. */
    private static final int MOST_MARKS = 60;

    private static final int LONGEST_LABEL = 26;

    record Mark(
            String id,
            String url,
            String label,
            String title,
            @Nullable Integer year,
            int citations,
            @Nullable String topic,
            boolean seed) {}

    static String json(Workspace workspace, RelatedWorks list, List<Topic> topics, Params params) {
        List<String> ids = Stream.concat(
                        list.seeds().stream().limit(MOST_MARKS),
                        list.results().stream().map(RankedWork::work).limit(MOST_MARKS))
                .map(WorkSummary::id)
                .toList();
        WorkMap map = workspace.recommendations().map(ids);
        List<Mark> marks = map.nodes().stream()
                .map(node -> mark(node, topics, list.seeds().contains(node.work())))
                .toList();
        return Json.write(new MapView(
                marks, map.links(), topics.isEmpty() || params.text("colour").equals("year")));
    }

    private static Mark mark(WorkMap.Node node, List<Topic> topics, boolean seed) {
        WorkSummary work = node.work();
        Integer topic = node.topic();
        String label = work.authors().isEmpty()
                ? work.shortName()
                : work.shortName().replaceFirst(" (et al\\.|and .*?)( \\d+)?$", "$2");
        return new Mark(
                work.id(),
                Links.work(work.id()),
                label.length() > LONGEST_LABEL ? label.substring(0, LONGEST_LABEL) + "…" : label,
                Display.title(work),
                work.year(),
                work.citations(),
                topic == null || topic >= topics.size()
                        ? null
                        : topics.get(topic).label(),
                seed);
    }
}
