package org.ibid.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.ibid.formats.Body;
import org.ibid.formats.Body.Anchor;
import org.ibid.formats.Entry;
import org.ibid.formats.Markup;
import org.ibid.formats.Names;
import org.ibid.formats.PrintedReference;
import org.ibid.formats.Records;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.bibtex.TexText;
import org.ibid.formats.draft.DraftReader;
import org.ibid.formats.input.Formats;

/** A parser, and the samples that its inputs are made from. */
record Target(String name, List<byte[]> samples, Parser parser) {
    /** Reads one input. It may refuse it with an {@link IOException}, and in no other way. */
    interface Parser {
        List<SourceRecord> parse(byte[] input) throws IOException;
    }

    /** Every parser, with samples from the tests of the formats module in the given checkout. */
    static List<Target> all(Path checkout) throws IOException {
        Path folder = checkout.resolve("formats/src/test/resources/samples");
        byte[] table = Files.readAllBytes(folder.resolve("papers.csv"));
        return List.of(
                records("tei", folder, "ports.tei.xml"),
                records("jats", folder, "ports.jats.xml"),
                records("pubmed-xml", folder, "pubmed.xml"),
                records("openalex", folder, "openalex.json"),
                records("tagged", folder, "scopus.ris", "wos.txt", "pubmed.nbib"),
                records("bibtex", folder, "library.bib", "wos.bib"),
                records(
                        "table",
                        folder,
                        "papers.csv",
                        "citations.csv",
                        "scopus.csv",
                        "savedrecs.txt",
                        "lens.csv",
                        "dimensions.csv"),
                new Target("archive", archives(table), Target::read),
                new Target("printed-reference", lines(folder.resolve("drafts/draft.txt")), Target::reference),
                draft("latex", folder, "draft.tex"),
                draft("markdown", folder, "draft.md"),
                draft("plain-draft", folder, "draft.txt"),
                draft("pdf-draft", folder, "draft.pdf"));
    }

    /** The input that a seed stands for, the same in every run. */
    byte[] input(long seed) {
        var random = new SplittableRandom(seed);
        return Mutator.mutate(samples.get(random.nextInt(samples.size())), random);
    }

    /** Parses an input and returns how many records it gave. Whatever this throws is a fault of the parser. */
    int check(byte[] input) {
        try {
            List<SourceRecord> records = parser.parse(input);
            records.forEach(Target::checkAnchors);
            return records.size();
        } catch (IOException _) {
            return 0;
        }
    }

    private static void checkAnchors(SourceRecord record) {
        int previous = 0;
        for (Anchor anchor : record.body().anchors()) {
            boolean inText = previous <= anchor.start()
                    && anchor.start() <= anchor.end()
                    && anchor.end() <= record.body().text().length();
            if (!inText
                    || anchor.reference() < Anchor.UNRESOLVED
                    || anchor.reference() >= record.references().size()) {
                throw new IllegalStateException("Out of order or out of bounds: " + anchor);
            }
            previous = anchor.start();
        }
    }

    private static Target records(String name, Path folder, String... files) throws IOException {
        List<byte[]> samples = new ArrayList<>();
        for (String file : files) {
            samples.add(Files.readAllBytes(folder.resolve(file)));
        }
        return new Target(name, samples, Target::read);
    }

    private static List<SourceRecord> read(byte[] input) {
        var read = new Records();
        Formats.standard().read("input", new ByteArrayInputStream(input), read);
        return read.records();
    }

    private static List<SourceRecord> reference(byte[] input) {
        String text = new String(input, UTF_8);
        Entry.Builder entry =
                PrintedReference.parse(text).authors(Names.parseList(text)).userId(text);
        return List.of(new SourceRecord(entry.build(), Markup.plain(TexText.plain(text)), List.of(), Body.EMPTY));
    }

    private static List<byte[]> lines(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .filter(line -> !line.isEmpty())
                .map(line -> line.getBytes(UTF_8))
                .toList();
    }

    private static Target draft(String name, Path folder, String file) throws IOException {
        Map<String, byte[]> companions = Map.of(
                "library.bib", Files.readAllBytes(folder.resolve("library.bib")),
                "section.tex", "More on tides \\cite{birds}.".getBytes(UTF_8));
        return new Target(
                name,
                List.of(Files.readAllBytes(folder.resolve("drafts").resolve(file))),
                input -> List.of(DraftReader.read(file, input, companions).record()));
    }

    private static List<byte[]> archives(byte[] content) throws IOException {
        var zipped = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(zipped)) {
            var entry = new ZipEntry("papers.csv");
            entry.setTime(0);
            zip.putNextEntry(entry);
            zip.write(content);
        }
        var tarred = new ByteArrayOutputStream();
        try (var tar = new TarArchiveOutputStream(tarred)) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            var entry = new TarArchiveEntry("folder/".repeat(20) + "papers.zip");
            entry.setModTime(0);
            entry.setSize(zipped.size());
            tar.putArchiveEntry(entry);
            zipped.writeTo(tar);
            tar.closeArchiveEntry();
        }
        List<byte[]> archives = new ArrayList<>(List.of(zipped.toByteArray(), tarred.toByteArray()));
        for (String compression : List.of("gz", "xz", "bzip2")) {
            var compressed = new ByteArrayOutputStream();
            try (OutputStream out =
                    new CompressorStreamFactory().createCompressorOutputStream(compression, compressed)) {
                tarred.writeTo(out);
            }
            archives.add(compressed.toByteArray());
        }
        return archives;
    }
}
