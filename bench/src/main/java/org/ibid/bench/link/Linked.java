package org.ibid.bench.link;

import java.nio.file.Path;
import java.util.List;
import org.ibid.engine.link.Corrections;
import org.ibid.engine.link.Linkage;
import org.ibid.engine.link.Linker;
import org.ibid.formats.Body;
import org.ibid.formats.Entry;
import org.ibid.formats.input.Formats;
import org.ibid.formats.input.InputFiles;

/** Some papers as they were read, and what the linker made of them. */
record Linked(List<Paper> papers, Linkage linkage) {
    /** A record without its text. */
    record Paper(String source, Entry header, List<Entry> references, boolean fullText) {}

    static List<Paper> read(Path path) {
        return InputFiles.under(List.of(path), System.err::println).parallelStream()
                .flatMap(file -> Formats.standard().read(file).records().stream()
                        .map(record -> new Paper(
                                file.toString(),
                                record.entry(),
                                record.references(),
                                !record.body().equals(Body.EMPTY))))
                .toList();
    }

    static Linked of(List<Paper> papers) {
        Linker linker = new Linker();
        papers.forEach(paper -> linker.add(paper.source(), paper.header(), paper.references(), paper.fullText()));
        return new Linked(papers, linker.link(Corrections.NONE));
    }

    int work(int paper) {
        return linkage.recordWorks()[paper];
    }

    int work(int paper, int reference) {
        return linkage.referenceWorks().value(linkage.referenceWorks().start(paper) + reference);
    }
}
