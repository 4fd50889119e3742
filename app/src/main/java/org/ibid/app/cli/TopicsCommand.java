package org.ibid.app.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.ibid.Workspace;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.topic.Topic;
import org.ibid.api.topic.TopicDetails;
import org.ibid.api.topic.TopicOverview;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "topics", description = "Show each topic's words, who writes about it and who is cited for it.")
final class TopicsCommand extends ResultCommand {
    private static final int USUAL_TOP = 10;

    @Parameters(arity = "0..1", paramLabel = "N", description = "One topic to show in full.")
    private @Nullable Integer number;

    @Option(names = "--rename", paramLabel = "NAME", description = "Give topic N a name; an empty one removes it.")
    private @Nullable String name;

    @Mixin
    private TopOption top;

    @Override
    void run(Workspace workspace) throws IOException {
        if (number == null) {
            InvalidOptionException.require(
                    name == null, "--rename needs a topic, as in: ibid topics 3 --rename Parsing");
            TopicOverview overview = workspace.topics().overview(top.orElse(USUAL_TOP));
            overview.warnings().forEach(this::warn);
            print(overview, () -> TopicTables.flat(overview.topics()), () -> show(overview));
            return;
        }
        if (name != null) {
            workspace.topics().rename(number, name);
        }
        TopicDetails details = workspace.topics().topic(number, top.orElse(USUAL_TOP));
        details.warnings().forEach(this::warn);
        print(details, () -> TopicTables.flat(details.topics()), () -> show(details));
    }

    private void show(TopicOverview overview) {
        say(TopicTables.describe(overview.model()) + "\n");
        TopicTables.overview(overview.topics()).print(out());
    }

    private void show(TopicDetails details) {
        Topic topic = details.topic();
        say("Topic " + topic.id() + ": " + topic.label());
        say(String.format(
                Locale.ROOT,
                "%s of all words, coherence %.2f\n",
                TopicTables.percent(topic.share()),
                topic.coherence()));
        say("Distinctive  " + String.join("; ", topic.distinctiveWords()));
        say("Frequent     " + TopicTables.list(topic.words(), Topic.Word::word));
        if (!topic.years().isEmpty()) {
            say("By year      "
                    + TopicTables.list(topic.years(), year -> year.year() + " " + TopicTables.percent(year.share())));
        }
        section(
                "Who writes about it: their part of the topic, and the topic's part of their writing (θ)",
                topic.interested(),
                TopicTables.interested(topic));
        section(
                "Who is cited for it: their part of its citations, and how much of that is their own",
                topic.influential(),
                TopicTables.influential(topic));
        section("Papers, by the topic's share in them", details.papers(), WorkLists.table(details.papers()));
        section(
                "Works, by their citations for this topic",
                details.citedWorks(),
                WorkLists.table(details.citedWorks()));
    }

    private void section(String heading, List<?> rows, Table table) {
        if (!rows.isEmpty()) {
            say("\n" + heading);
            table.print(out());
        }
    }
}
