package org.ibid.engine.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.ibid.api.source.Holdings;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.disk.ArrayFile;
import org.ibid.engine.disk.ArrayWriter;
import org.ibid.engine.disk.CacheFile;
import org.ibid.engine.link.Linkage;
import org.ibid.engine.link.Linker;
import org.ibid.engine.literature.FullText.Mention;
import org.ibid.engine.literature.Person;
import org.ibid.engine.literature.Work;

/** Writes the cache of the linked literature, which {@link StoredLiterature} maps. */
final class LiteratureFile {
    /** Raised whenever the layout changes. */
    private static final int VERSION = 1;

    private LiteratureFile() {}

    /** The name holds the version of the linker, so that a better one improves old workspaces. */
    static CacheFile of(Path workspace, String state) {
        return new CacheFile(workspace, "literature", VERSION, Linker.VERSION + "-" + state);
    }

    static void write(LinkedRecords records, ArrayWriter out) throws IOException {
        Linkage linkage = records.linkage();
        Corpus corpus = linkage.corpus();
        out.intLists("references", corpus.references());
        out.intLists("citers", corpus.citers());
        out.intLists("authors", corpus.authors());
        out.intLists("writings", corpus.writings());
        out.ints("years", corpus.years());
        out.longs("papers", corpus.papers().toLongArray());

        column(out, "work ids", linkage.works(), Work::id);
        column(out, "titles", linkage.works(), Work::title);
        column(out, "venues", linkage.works(), Work::venue);
        column(out, "volumes", linkage.works(), Work::volume);
        column(out, "pages", linkage.works(), Work::page);
        column(out, "dois", linkage.works(), Work::doi);
        column(out, "person ids", linkage.people(), Person::id);
        column(out, "family names", linkage.people(), Person::family);
        column(out, "given names", linkage.people(), Person::given);
        column(out, "institutions", linkage.people(), person -> String.join("\n", person.institutions()));

        IntLists mentions = records.mentions();
        out.intLists("mentions", mentions);
        out.strings("abstracts", corpus.workCount(), records::abstractText);
        out.strings("bodies", corpus.workCount(), records::body);

        // What follows has no bearing on a model or an index, and so must not make them stale.
        out.text("fingerprint", out.digest());
        aliases(out, "work aliases", linkage.workAliases());
        aliases(out, "person aliases", linkage.personAliases());
        out.longs("counts", counts(records, mentions));
        out.strings("warnings", records.warnings());
    }

    private static <T> void column(ArrayWriter out, String name, List<T> rows, Function<T, String> field)
            throws IOException {
        out.strings(name, rows.size(), row -> field.apply(rows.get(row)));
    }

    private static void aliases(ArrayWriter out, String name, Map<String, Integer> aliases) throws IOException {
        var sorted =
                aliases.entrySet().stream().sorted(Map.Entry.comparingByKey()).toList();
        column(out, name, sorted, Map.Entry::getKey);
        out.ints(
                name + " numbers", sorted.stream().mapToInt(Map.Entry::getValue).toArray());
    }

    /** In the order in which {@link #holdings} reads them. */
    private static long[] counts(LinkedRecords records, IntLists mentions) {
        Linkage linkage = records.linkage();
        Corpus corpus = linkage.corpus();
        long dangling = count(mentions.values(), work -> work == Mention.UNLINKED);
        return new long[] {
            mentions.valueCount() / Mention.INTS - dangling,
            linkage.recordWorks().length,
            records.mergedRecords(),
            linkage.referenceWorks().valueCount(),
            count(linkage.referenceWorks().values(), work -> work == Linkage.NO_WORK),
            count(corpus.references().values(), corpus::isPaper),
            dangling,
            countPapers(corpus, paper -> !linkage.works().get(paper).title().isEmpty()),
            countPapers(corpus, paper -> corpus.authors().length(paper) > 0),
            countPapers(corpus, paper -> corpus.year(paper) != Corpus.UNKNOWN_YEAR),
            records.papersWithAbstract(),
            countPapers(corpus, paper -> corpus.references().length(paper) > 0),
            records.papersWithBody()
        };
    }

    static Holdings holdings(ArrayFile file, Corpus corpus) throws IOException {
        var counts = file.buffer("counts").asLongBuffer();
        return new Holdings(
                corpus.paperCount(),
                corpus.workCount(),
                corpus.personCount(),
                corpus.citationCount(),
                counts.get(),
                new Holdings.Matching(
                        counts.get(), counts.get(), counts.get(), counts.get(), counts.get(), counts.get()),
                new Holdings.Coverage(
                        counts.get(), counts.get(), counts.get(), counts.get(), counts.get(), counts.get()),
                file.strings("warnings"));
    }

    private static long count(int[] values, IntPredicate test) {
        return Arrays.stream(values).filter(test).count();
    }

    private static long countPapers(Corpus corpus, IntPredicate test) {
        return corpus.papers().stream().filter(test).count();
    }
}
