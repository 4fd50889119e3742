package org.ibid.app.cli;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibid.api.topic.ModelInfo;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.Topic;
import org.ibid.api.topic.TrainOptions;
import org.ibid.app.Display;
import org.ibid.app.cli.Table.Column;

/** Topics as tables. */
final class TopicTables {
    private static final int NAMES_IN_OVERVIEW = 5;

    private TopicTables() {}

    /** As in "ACT with sentence windows and 100 topics on 3,589 papers (6,500,000 words, 17,000 distinct)". */
    static String describe(ModelInfo model) {
        TrainOptions options = model.options();
        String windows = options.model() == ModelKind.ACT
                ? options.window().name().toLowerCase(Locale.ROOT) + " windows and "
                : "";
        return String.format(
                Locale.ROOT,
                "%s with %s%s on %s (%,d words, %,d distinct)",
                options.model(),
                windows,
                Display.count(options.topics(), "topic"),
                Display.count(model.papers(), "paper"),
                model.tokens(),
                model.vocabulary());
    }

    /** The terminal form of many topics: each one's words, with its people underneath. */
    static Table overview(List<Topic> topics) {
        Table table = new Table(Column.number("Topic"), Column.number("Share"), Column.prose("Words"));
        for (Topic topic : topics) {
            String words = String.join(", ", topic.distinctiveWords());
            table.row(
                            topic.id(),
                            percent(topic.share()),
                            words.startsWith(topic.label()) ? words : topic.label() + ": " + words)
                    .note(people("Interested:  ", topic.interested().stream().map(Topic.Interested::name))
                            + people(
                                    "Influential: ",
                                    topic.influential().stream().map(Topic.Influential::name)));
        }
        return table;
    }

    /** One row for each topic, for a spreadsheet. */
    static Table flat(List<Topic> topics) {
        Table table = new Table(
                Column.number("Id"),
                Column.prose("Label"),
                Column.number("Share"),
                Column.number("Coherence"),
                Column.prose("Words"),
                Column.prose("Interested"),
                Column.prose("Influential"));
        for (Topic topic : topics) {
            table.row(
                    topic.id(),
                    topic.label(),
                    topic.share(),
                    topic.coherence(),
                    list(topic.words(), Topic.Word::word),
                    list(topic.interested(), Topic.Interested::name),
                    list(topic.influential(), Topic.Influential::name));
        }
        return table;
    }

    static Table interested(Topic topic) {
        Table table = new Table(Column.prose("Interested"), Column.number("Wrote"), Column.number("θ"));
        topic.interested().forEach(person -> table.row(person.name(), percent(person.score()), person.theta()));
        return table;
    }

    static Table influential(Topic topic) {
        Table table = new Table(Column.prose("Influential"), Column.number("Cited"), Column.number("Self-cited"));
        topic.influential()
                .forEach(person -> table.row(person.name(), percent(person.score()), percent(person.selfCitation())));
        return table;
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    static <T> String list(List<T> items, Function<T, String> text) {
        return items.stream().map(text).collect(Collectors.joining("; "));
    }

    private static String people(String heading, Stream<String> names) {
        String listed = names.limit(NAMES_IN_OVERVIEW).collect(Collectors.joining(", "));
        return listed.isEmpty() ? "" : heading + listed + "\n";
    }
}
