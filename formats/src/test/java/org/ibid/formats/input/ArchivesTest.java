package org.ibid.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.ibid.formats.Limits;
import org.ibid.formats.Problem;
import org.ibid.formats.Records;
import org.ibid.formats.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchivesTest {
    private static final byte[] TABLE = "title,year\nGreen ports,2020\n".getBytes(UTF_8);

    @ParameterizedTest
    @ValueSource(strings = {"gz", "xz", "bzip2"})
    void opensLayersAndNamesTheMembers(String compression) throws IOException {
        byte[] inner = zip(
                new TreeMap<>(Map.of("a.csv", TABLE, "notes.txt", "Hello".getBytes(UTF_8), "__MACOSX/a.csv", TABLE)));

        Records read = Samples.read("all.tar", compressed(compression, tar("in/b.zip", inner)));

        assertThat(Samples.titles(read)).containsExactly("Green ports");
        assertThat(read.problems()).extracting(Problem::source).containsExactly("all.tar!in/b.zip!notes.txt");
    }

    @Test
    void aDamagedMemberCostsOnlyItself() throws IOException {
        byte[] cut = Arrays.copyOf(compressed("gz", TABLE), 20);

        Records read = Samples.read("all.zip", zip(new TreeMap<>(Map.of("a.gz", cut, "b.csv", TABLE))));

        assertThat(Samples.titles(read)).containsExactly("Green ports");
        assertThat(read.problems()).singleElement().asString().contains("all.zip!a.gz: the file is cut short");
    }

    @Test
    void aMemberCannotReachOutside(@TempDir Path folder) throws IOException {
        Path secret = Files.write(folder.resolve("secret.csv"), TABLE);
        var link = new TarArchiveEntry("link.csv", TarArchiveEntry.LF_SYMLINK);
        link.setLinkName(secret.getFileName().toString());
        Path links = Files.write(folder.resolve("links.tar"), tar(link, new byte[0]));
        Path climber = Files.write(
                Files.createDirectory(folder.resolve("in")).resolve("up.zip"), zip(Map.of("../up.csv", TABLE)));

        assertThat(Formats.standard().read(links).records()).isEmpty();
        assertThat(Formats.standard().read(climber).records()).hasSize(1);
        assertThat(InputFiles.under(List.of(folder), _ -> {})).containsExactly(climber, links, secret);
    }

    @Test
    void refusesTooManyLayers() throws IOException {
        byte[] content = TABLE;
        for (int layer = 0; layer < Limits.ARCHIVE_LAYERS; layer++) {
            content = compressed("gz", content);
        }
        assertThat(Samples.read("deep", content).records()).hasSize(1);
        assertThat(Samples.read("deep", compressed("gz", content)).problems())
                .singleElement()
                .asString()
                .contains("6 layers");
    }

    @Test
    void refusesABombEvenInAMemberThatIsNotRead() throws IOException {
        var bomb = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bomb)) {
            zip.putNextEntry(new ZipEntry(".hidden"));
            for (int megabytes = 0; megabytes < 48; megabytes++) {
                zip.write(new byte[1 << 20]);
            }
        }
        assertThat(Samples.read("bomb", bomb.toByteArray()).problems())
                .singleElement()
                .asString()
                .contains("bytes unpacked");
    }

    /** Zstandard under its old and new numbers, xz and PPMd. */
    @ParameterizedTest
    @ValueSource(bytes = {20, 93, 95, 98})
    void refusesAZipMethodThatItCannotUnpack(byte method) throws IOException {
        byte[] zip = zip(Map.of("papers.csv", TABLE));
        zip[8] = method;
        assertThat(Samples.read("streamed.zip", zip).problems())
                .singleElement()
                .asString()
                .contains("unpack it first");

        // Without the flag for sizes after the data, the library starts its decoder at once.
        zip[6] = 0;
        assertThat(Samples.read("sized.zip", zip).problems())
                .singleElement()
                .asString()
                .contains("unpack it first");
    }

    @Test
    void refusesBzip2WithAnImpossibleCodeLengthInAnyBlock() throws IOException {
        // A header and a block's mark; no checksum; one byte value in use; two tables and one selector.
        String bits = new BigInteger("425a6839314159265359", 16).toString(2) + "0".repeat(32 + 1 + 24)
                + ("1" + "0".repeat(15)).repeat(2) + "010" + "0".repeat(14) + "10"
                // Each table raises its code length to 257, which the library's own check lets through.
                + ("00000" + "10".repeat(257) + "000").repeat(2);
        byte[] damaged = new BigInteger(bits + "0".repeat(15 - bits.length() % 8), 2).toByteArray();
        var later = new ByteArrayOutputStream();
        later.write(compressed("bzip2", TABLE));
        later.write(damaged);

        for (byte[] content : List.of(damaged, later.toByteArray())) {
            assertThat(Samples.read("damaged.bz2", content).problems())
                    .singleElement()
                    .asString()
                    .contains("the archive is damaged");
        }
    }

    @Test
    void tellsTheUserOfAWorkbookToSaveItAsCsv() throws IOException {
        assertThat(Samples.read("a.xlsx", zip(Map.of("[Content_Types].xml", TABLE)))
                        .problems())
                .singleElement()
                .asString()
                .contains("save the table as CSV");
    }

    @Test
    void listsFoldersInOrderWithoutHiddenFiles(@TempDir Path folder) throws IOException {
        Path b = Files.write(Files.createDirectory(folder.resolve("sub")).resolve("b.csv"), TABLE);
        Path a = Files.write(folder.resolve("a.csv"), TABLE);
        Files.write(Files.createDirectory(folder.resolve(".git")).resolve("c.csv"), TABLE);
        List<Problem> problems = new ArrayList<>();

        assertThat(InputFiles.under(List.of(b, folder, folder.resolve("absent")), problems::add))
                .containsExactly(a, b);
        assertThat(problems).extracting(Problem::cause).containsExactly("no such file or folder");
    }

    private static byte[] compressed(String compression, byte[] content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(compression, bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(Map<String, byte[]> members) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> member : members.entrySet()) {
                zip.putNextEntry(new ZipEntry(member.getKey()));
                zip.write(member.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] tar(String name, byte[] content) throws IOException {
        return tar(new TarArchiveEntry(name), content);
    }

    private static byte[] tar(TarArchiveEntry entry, byte[] content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var tar = new TarArchiveOutputStream(bytes)) {
            entry.setSize(content.length);
            tar.putArchiveEntry(entry);
            tar.write(content);
            tar.closeArchiveEntry();
        }
        return bytes.toByteArray();
    }
}
