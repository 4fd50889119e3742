package org.ibid;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.ibid.api.Progress;
import org.ibid.api.source.ImportOptions;
import org.ibid.api.source.ImportReport;
import org.ibid.api.source.ImportedSource;
import org.ibid.engine.sample.FictionalLiterature;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Editor;
import org.ibid.engine.store.Store;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.grobid.GrobidClient;
import org.ibid.formats.grobid.GrobidFormat;
import org.ibid.formats.input.Formats;

/**
 * Imports, removes and corrects the records of a workspace. Each call takes effect whole or not at all, and waits for
 * any other that is under way, in this process or another. The order of the calls has no bearing on the result.
 */
public final class Sources {
    private final Store store;
    private final SearchIndexes indexes;

    Sources(Store store, SearchIndexes indexes) {
        this.store = store;
        this.indexes = indexes;
    }

    /** As {@link #importFiles(List, ImportOptions, Progress)}, with the default options and no progress. */
    public ImportReport importFiles(Path... paths) {
        return importFiles(List.of(paths), ImportOptions.defaults(), Progress.NONE);
    }

    /**
     * Reads files, folders and archives, telling each format by its content. A file that has changed replaces its old
     * records, and one that has not is not parsed again. What cannot be read is listed in the report.
     */
    public ImportReport importFiles(List<Path> paths, ImportOptions options, Progress progress) {
        return read(options, formats -> editor(progress).importFiles(paths, formats));
    }

    /**
     * Reads temporary files, which the caller may then delete. An upload never replaces another of the same name.
     *
     * @param uploads for each file, the name that its owner gave it
     */
    public ImportReport importUploads(Map<Path, String> uploads, ImportOptions options, Progress progress) {
        return read(options, formats -> editor(progress).importUploads(uploads, formats));
    }

    /** Fills an empty workspace with a few hundred invented papers. The first real import removes them. */
    public ImportReport importSample(Progress progress) {
        List<SourceRecord> records = FictionalLiterature.SAMPLE.records().toList();
        return editor(progress).importSample(records);
    }

    /**
     * Takes sources out of the workspace, and returns them. The files themselves are not touched, and need not exist.
     *
     * @param names each the name of a source, the path of a file, or a folder that stands for all sources under it
     * @throws org.ibid.api.NotFoundException if one of them names no source; nothing is then removed
     */
    public List<ImportedSource> remove(List<String> names, Progress progress) {
        return editor(progress).remove(names);
    }

    /**
     * Applies a file of corrections that merge or split works and people. The workspace keeps them through later imports,
     * until the same file is applied again or removed.
     */
    public ImportedSource correct(Path file, Progress progress) {
        return editor(progress).correct(file);
    }

    private static ImportReport read(ImportOptions options, Function<Formats, ImportReport> reading) {
        URI server = options.grobid();
        if (server == null) {
            return reading.apply(Formats.standard());
        }
        try (var grobid = new GrobidClient(server)) {
            return reading.apply(Formats.standard().with(new GrobidFormat(grobid)));
        }
    }

    private Editor editor(Progress progress) {
        return new Editor(store, progress, indexes::of);
    }
}
