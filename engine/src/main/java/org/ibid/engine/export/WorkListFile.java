package org.ibid.engine.export;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;
import org.ibid.api.export.ListFormat;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.Work;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Names;
import org.ibid.formats.bibtex.BibtexWriter;
import org.ibid.formats.table.SpreadsheetWriter;
import org.ibid.formats.tagged.Ris;

/** A ranked list for a spreadsheet or a reference manager, where the reason for each work becomes its note. */
public final class WorkListFile {
    private WorkListFile() {}

    public static void write(Literature literature, List<RankedWork> works, ListFormat format, Writer out)
            throws IOException {
        if (format == ListFormat.CSV) {
            csv(works, out);
            return;
        }
        var bibtex = new BibtexWriter(out);
        for (RankedWork ranked : works) {
            Entry entry = entry(literature, ranked.work());
            if (format == ListFormat.BIBTEX) {
                bibtex.write(ranked.work().id(), entry, ranked.reason());
            } else {
                Ris.write(ranked.work().id(), entry, ranked.reason(), out);
            }
        }
        out.flush();
    }

    private static void csv(List<RankedWork> works, Writer out) throws IOException {
        var csv = new SpreadsheetWriter(out);
        csv.row(List.of("rank", "score", "id", "title", "authors", "year", "venue", "doi", "citations", "reason"));
        int rank = 0;
        for (RankedWork ranked : works) {
            WorkSummary work = ranked.work();
            csv.row(List.of(
                    String.valueOf(++rank),
                    String.valueOf(ranked.score()),
                    work.id(),
                    work.title(),
                    authorsCell(work),
                    Objects.toString(work.year(), ""),
                    work.venue(),
                    work.doi(),
                    String.valueOf(work.citations()),
                    ranked.reason()));
        }
        csv.flush();
    }

    /** A summary lacks the volume and the page, which a reference needs. */
    private static Entry entry(Literature literature, WorkSummary work) {
        Entry.Builder entry = Entry.builder()
                .identifier(Scheme.DOI, work.doi())
                .title(work.title())
                .authors(work.authors().stream().map(WorkListFile::contributor).toList())
                .year(Objects.requireNonNullElse(work.year(), Entry.UNKNOWN_YEAR))
                .venue(work.venue());
        Identifiers.parse(work.id()).ifPresent(entry::identifier);
        literature.findWork(work.id()).ifPresent(number -> {
            Work details = literature.work(number);
            entry.volume(details.volume()).page(details.page());
        });
        return entry.build();
    }

    /** The authors, spelled so that a table's reader takes no group for a person. */
    static String authorsCell(WorkSummary work) {
        return work.authors().stream()
                .map(WorkListFile::contributor)
                .map(author -> Names.spell(author).replace(';', ' '))
                .collect(Collectors.joining("; "));
    }

    private static Contributor contributor(String invertedName) {
        String[] parts = invertedName.split(", ", 2);
        return Contributor.named(parts[0], parts.length > 1 ? parts[1] : "");
    }
}
