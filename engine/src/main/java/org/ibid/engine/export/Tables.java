package org.ibid.engine.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ibid.api.WorkSummary;
import org.ibid.api.topic.Topic;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.Person;
import org.ibid.engine.literature.Work;
import org.ibid.engine.topic.TopicModel;
import org.ibid.engine.topic.report.TopicReports;
import org.ibid.formats.table.SpreadsheetWriter;

/** The linked corpus as CSV files. The papers and the citations import again as the same works, people and graph. */
public final class Tables {
    public static final List<String> NAMES = List.of("papers.csv", "citations.csv", "people.csv", "topics.csv");

    private static final List<String> WORK_COLUMNS =
            List.of("title", "authors", "author_ids", "year", "venue", "volume", "pages", "doi");
    private static final int TOPIC_WORDS = 20;

    private final Literature literature;
    private final Corpus corpus;
    private final Optional<TopicModel> model;

    public Tables(Literature literature, Optional<TopicModel> model) {
        this.literature = literature;
        this.corpus = literature.corpus();
        this.model = model;
    }

    /** Writes the table with one of the {@link #NAMES}. */
    public void write(String name, Writer out) throws IOException {
        var csv = new SpreadsheetWriter(out);
        switch (name) {
            case "papers.csv" -> papers(csv);
            case "citations.csv" -> citations(csv);
            case "people.csv" -> people(csv);
            case "topics.csv" -> topics(csv);
            default -> throw new IllegalArgumentException(name);
        }
        csv.flush();
    }

    /** Writes every table into one archive, and closes the stream. */
    public void zip(OutputStream out) throws IOException {
        try (var zip = new ZipOutputStream(out)) {
            for (String name : NAMES) {
                zip.putNextEntry(new ZipEntry(name));
                write(name, new OutputStreamWriter(zip, UTF_8));
            }
        }
    }

    private void papers(SpreadsheetWriter csv) {
        csv.row(row("id", WORK_COLUMNS, "abstract", "citations", "main_topic"));
        corpus.papers().stream()
                .forEach(paper -> csv.row(row(
                        literature.work(paper).id(),
                        description(paper),
                        literature.abstractText(paper),
                        corpus.citers().length(paper),
                        model.map(topics -> topics.mainTopic(paper))
                                .filter(topic -> topic != TopicModel.NO_TOPIC)
                                .map(String::valueOf)
                                .orElse(""))));
    }

    /** Each row describes its cited work, since one that is no paper has no row of its own. */
    private void citations(SpreadsheetWriter csv) {
        csv.row(row(
                "citing",
                "cited",
                WORK_COLUMNS.stream().map(column -> "cited_" + column).toList()));
        corpus.papers().stream().forEach(paper -> {
            for (int cited : corpus.references().row(paper)) {
                csv.row(row(literature.work(paper).id(), literature.work(cited).id(), description(cited)));
            }
        });
    }

    private void people(SpreadsheetWriter csv) {
        csv.row(row("person", "name", "institutions", "papers", "works", "citations"));
        for (int number = 0; number < corpus.personCount(); number++) {
            Person person = literature.person(number);
            int[] works = corpus.writings().row(number);
            csv.row(row(
                    person.id(),
                    person.invertedName(),
                    String.join("; ", person.institutions()),
                    Arrays.stream(works).filter(corpus::isPaper).count(),
                    works.length,
                    Arrays.stream(works).map(corpus.citers()::length).sum()));
        }
    }

    private void topics(SpreadsheetWriter csv) {
        csv.row(row("topic", "label", "share", "words", "interested", "influential"));
        for (Topic topic : model.map(topics ->
                        new TopicReports(topics, TOPIC_WORDS).overview().topics())
                .orElse(List.of())) {
            csv.row(row(
                    topic.id(),
                    topic.label(),
                    topic.share(),
                    topic.words().stream().map(Topic.Word::word).collect(joining("; ")),
                    topic.interested().stream().map(Topic.Interested::name).collect(joining("; ")),
                    topic.influential().stream().map(Topic.Influential::name).collect(joining("; "))));
        }
    }

    /** The cells under {@link #WORK_COLUMNS}. */
    private List<String> description(int work) {
        WorkSummary summary = literature.workSummary(work);
        Work details = literature.work(work);
        return List.of(
                summary.title(),
                WorkListFile.authorsCell(summary),
                Arrays.stream(corpus.authors().row(work))
                        .mapToObj(author -> literature.person(author).id())
                        .collect(joining("; ")),
                Objects.toString(summary.year(), ""),
                summary.venue(),
                details.volume(),
                details.page(),
                summary.doi());
    }

    /** The cells as text, with those of a list in its place. */
    private static List<String> row(Object... cells) {
        return Stream.of(cells)
                .<Object>flatMap(cell -> cell instanceof List<?> several ? several.stream() : Stream.of(cell))
                .map(String::valueOf)
                .toList();
    }
}
