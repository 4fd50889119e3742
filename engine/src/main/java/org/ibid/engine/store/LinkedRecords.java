package org.ibid.engine.store;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.ibid.api.Progress;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.link.Corrections;
import org.ibid.engine.link.Linkage;
import org.ibid.engine.link.Linker;
import org.ibid.engine.literature.FullText.Mention;
import org.ibid.engine.store.Database.Source;
import org.ibid.formats.Body;

/**
 * The records of a database, linked. Where several records describe one paper, it gets the longest abstract, and the
 * body with the most citation markers. Texts stay in the database until they are asked for.
 */
final class LinkedRecords {
    private static final int NONE = -1;

    private final Database database;
    private final LongArrayList textIds = new LongArrayList();
    private final IntArrayList abstractLengths = new IntArrayList();
    private final IntArrayList bodyLengths = new IntArrayList();
    private final BitSet titled = new BitSet();

    /** For each record, its anchors, packed like mentions but with a reference in place of the work. */
    private final IntLists anchors;

    private final Linkage linkage;
    private final int[] abstractRecords;
    private final int[] bodyRecords;

    LinkedRecords(Database database, Progress progress) throws IOException {
        this.database = database;
        List<Source> sources = database.sources();
        List<Source> files =
                sources.stream().filter(source -> !source.isCorrections()).toList();
        var linker = new Linker();
        var anchorRows = new IntLists.Builder();
        long total =
                files.stream().mapToLong(source -> source.details().records()).sum();
        try (Progress.Stage stage = progress.start("Linking", total)) {
            for (Source source : files) {
                database.forEachRecord(source, (file, record, textId) -> {
                    linker.add(file, record.entry(), record.references(), record.bodyLength() > 0);
                    note(record, textId, anchorRows);
                    stage.advance(1);
                });
            }
            linkage = linker.link(corrections(sources));
        }
        anchors = anchorRows.build();
        abstractRecords = bestRecords(abstractLengths::getInt);
        bodyRecords =
                bestRecords(record -> ((long) anchors.length(record) << Integer.SIZE) + bodyLengths.getInt(record));
    }

    private Corrections corrections(List<Source> sources) {
        return Corrections.concat(sources.stream()
                .filter(Source::isCorrections)
                .sorted(Comparator.comparing(Source::name))
                .map(source -> Corrections.parse(source.name(), database.corrections(source)))
                .toList());
    }

    private void note(StoredRecord record, long textId, IntLists.Builder anchorRows) {
        titled.set(textIds.size(), !record.entry().title().isEmpty());
        textIds.add(textId);
        abstractLengths.add(record.abstractLength());
        bodyLengths.add(record.bodyLength());
        for (Body.Anchor anchor : record.anchors()) {
            anchorRows.add(anchor.start());
            anchorRows.add(anchor.end());
            anchorRows.add(anchor.reference());
        }
        anchorRows.endRow();
    }

    /** For each work, the first of its records with the highest positive merit. */
    private int[] bestRecords(IntToLongFunction merit) {
        int[] best = new int[linkage.corpus().workCount()];
        Arrays.fill(best, NONE);
        for (int record = 0; record < textIds.size(); record++) {
            int work = linkage.recordWorks()[record];
            if (merit.applyAsLong(record) > (best[work] == NONE ? 0 : merit.applyAsLong(best[work]))) {
                best[work] = record;
            }
        }
        return best;
    }

    Linkage linkage() {
        return linkage;
    }

    String abstractText(int work) {
        return abstractRecords[work] == NONE ? "" : database.abstractText(textIds.getLong(abstractRecords[work]));
    }

    String body(int work) {
        return bodyRecords[work] == NONE ? "" : database.body(textIds.getLong(bodyRecords[work]));
    }

    /** For each work, the mentions in its body. */
    IntLists mentions() {
        var mentions = new IntLists.Builder();
        for (int work = 0; work < bodyRecords.length; work++) {
            int record = bodyRecords[work];
            int[] row = record == NONE ? new int[0] : anchors.row(record);
            for (int last = Mention.INTS - 1; last < row.length; last += Mention.INTS) {
                row[last] = citedWork(record, row[last]);
            }
            mentions.addRow(row);
        }
        return mentions.build();
    }

    private int citedWork(int record, int reference) {
        IntLists references = linkage.referenceWorks();
        int work = reference == Body.Anchor.UNRESOLVED
                ? Linkage.NO_WORK
                : references.value(references.start(record) + reference);
        return work == Linkage.NO_WORK || work == linkage.recordWorks()[record] ? Mention.UNLINKED : work;
    }

    long mergedRecords() {
        var papers = new BitSet();
        titled.stream().forEach(record -> papers.set(linkage.recordWorks()[record]));
        return (long) titled.cardinality() - papers.cardinality();
    }

    long papersWithAbstract() {
        return IntStream.of(abstractRecords).filter(record -> record != NONE).count();
    }

    long papersWithBody() {
        return IntStream.of(bodyRecords).filter(record -> record != NONE).count();
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>(linkage.warnings());
        linkage.idleCorrections().forEach(correction -> warnings.add(correction.toString()));
        return warnings;
    }
}
