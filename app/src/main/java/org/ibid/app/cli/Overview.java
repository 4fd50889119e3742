package org.ibid.app.cli;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.ibid.Workspace;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;
import org.ibid.api.catalog.Status;
import org.ibid.api.related.RelatedQuery;
import org.ibid.api.topic.Topic;
import org.ibid.api.topic.TopicOverview;
import org.ibid.app.Display;
import org.ibid.app.cli.Table.Column;

/** A first look at a workspace: its largest topics, and what is related to its most important work. */
final class Overview {
    private static final int TOPICS = 10;
    private static final int WORKS = 5;
    private static final int PEOPLE = 2;

    private Overview() {}

    static void print(WorkspaceCommand command, Workspace workspace) {
        Status status = workspace.catalog().status();
        if (status.fictional()) {
            command.say("\nThese papers and people are fictional. 'ibid explore PATH' replaces them with your own.");
        }
        if (workspace.topics().isTrained()) {
            printTopics(command, workspace.topics().overview(PEOPLE));
        }
        if (status.holdings().citations() > 0) {
            WorkSummary seed = workspace
                    .recommendations()
                    .important(1)
                    .authorities()
                    .getFirst()
                    .work();
            RelatedQuery query =
                    RelatedQuery.forSeeds(List.of(seed.id())).top(WORKS).build();
            List<RankedWork> related =
                    workspace.recommendations().related(query).results();
            command.say("\nRelated to \"" + Display.title(seed) + "\" (" + seed.id() + "):");
            WorkLists.table(related).print(command.out());
        }
    }

    private static void printTopics(WorkspaceCommand command, TopicOverview overview) {
        overview.warnings().forEach(command::warn);
        List<Topic> topics = overview.topics();
        command.say(topics.size() > TOPICS ? "\nThe largest of " + topics.size() + " topics:" : "\nTopics:");
        Table table = new Table(
                Column.number("#"), Column.prose("Topic"), Column.prose("Interested"), Column.prose("Influential"));
        for (Topic topic : topics.subList(0, Math.min(TOPICS, topics.size()))) {
            table.row(
                    topic.id(),
                    topic.label(),
                    names(topic.interested(), Topic.Interested::name),
                    names(topic.influential(), Topic.Influential::name));
        }
        table.print(command.out());
    }

    private static <T> String names(List<T> people, Function<T, String> name) {
        return people.stream().map(name).collect(Collectors.joining(", "));
    }
}
