package org.ibid;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.RankedWork;
import org.ibid.api.export.ListFormat;
import org.ibid.api.export.MapOptions;
import org.ibid.api.export.ScienceMap;
import org.ibid.engine.export.Destination;
import org.ibid.engine.export.GraphMl;
import org.ibid.engine.export.MalletTokens;
import org.ibid.engine.export.MapMaker;
import org.ibid.engine.export.Tables;
import org.ibid.engine.export.VosViewerJson;
import org.ibid.engine.export.WorkListFile;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.store.Store;
import org.ibid.engine.topic.ModelStore;

/** Writes lists, maps and tables for other tools. A writer should encode as UTF-8, and is flushed but not closed. */
public final class Exports {
    private final Store store;
    private final ModelStore models;

    /** Produces the text of a file. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Writer out) throws IOException;
    }

    Exports(Store store, ModelStore models) {
        this.store = store;
        this.models = models;
    }

    /** Writes a ranked list in a form that imports again. */
    public void works(List<RankedWork> works, ListFormat format, Writer out) throws IOException {
        WorkListFile.write(store.literature(), works, format, out);
    }

    /** Lays out and clusters the most cited works. */
    public ScienceMap map(MapOptions options) {
        return MapMaker.make(store.literature(), options);
    }

    /**
     * Writes a map as VOSviewer's JSON.
     *
     * @throws IbidException if the map is empty
     */
    public void vosViewer(ScienceMap map, Writer out) {
        if (map.items().isEmpty()) {
            throw new IbidException(
                    "There is nothing to map: no two works are linked. 'ibid status' shows whether the papers have references.");
        }
        VosViewerJson.write(map, out);
    }

    /** Writes the whole citation graph as GraphML. */
    public void graphMl(Writer out) throws IOException {
        Literature literature = store.literature();
        GraphMl.write(literature, models.find(literature), out);
    }

    /** Writes the words that training samples, a paper on each line, as MALLET imports them. */
    public void tokens(Writer out, Progress progress) throws IOException {
        MalletTokens.write(store.literature(), out, progress);
    }

    /** Writes the papers, citations, people and topics as a zip archive of CSV files, and closes the stream. */
    public void tables(OutputStream out) throws IOException {
        currentTables().zip(out);
    }

    /** Writes those CSV files into a folder, or into an archive if the name ends in ".zip". */
    public void tables(Path place) {
        Tables tables = currentTables();
        if (place.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            new Destination(place, store).write(tables::zip);
            return;
        }
        // Every file is checked before the first is replaced.
        List<Destination> files = Tables.NAMES.stream()
                .map(name -> new Destination(place.resolve(name), store))
                .toList();
        for (int i = 0; i < files.size(); i++) {
            String name = Tables.NAMES.get(i);
            write(files.get(i), out -> tables.write(name, out));
        }
    }

    /** Replaces a file whole or not at all, unless it was imported or is part of the workspace. */
    public void toFile(Path file, Content content) {
        write(new Destination(file, store), content);
    }

    private Tables currentTables() {
        Literature literature = store.literature();
        return new Tables(literature, models.find(literature));
    }

    private static void write(Destination file, Content content) {
        file.write(bytes -> {
            try (Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8))) {
                content.writeTo(out);
            }
        });
    }
}
