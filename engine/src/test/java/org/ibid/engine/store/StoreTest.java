package org.ibid.engine.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.source.Holdings;
import org.ibid.engine.disk.NewerFormatException;
import org.ibid.engine.literature.FullText;
import org.ibid.engine.literature.FullText.Mention;
import org.ibid.engine.literature.Literature;
import org.ibid.formats.Body;
import org.ibid.formats.Body.Anchor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.SourceRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
    private static final String TEXT = "Ships wait [1], as do cranes [9] and we [2].";
    private static final SourceRecord FULL = new SourceRecord(
            entry("ports"),
            "",
            List.of(entry("queues"), entry("ports")),
            new Body(
                    TEXT,
                    List.of(new Anchor(11, 14, 0), new Anchor(29, 32, Anchor.UNRESOLVED), new Anchor(40, 43, 1))));
    private static final SourceRecord BRIEF = new SourceRecord(entry("ports"), "On ports.", List.of(), Body.EMPTY);
    private static final SourceRecord OTHER = new SourceRecord(entry("tides"), "", List.of(entry("ports")), Body.EMPTY);

    @TempDir
    Path folder;

    private Path workspace;
    private Store store;

    @BeforeEach
    void importOnePaper() {
        workspace = folder.resolve("a workspace?#%");
        store = new Store(workspace);
        add(store, "full", FULL);
    }

    @Test
    void recordsOfOnePaperAreMergedInEitherOrder() {
        add(store, "brief", BRIEF);
        var reversed = new Store(folder.resolve("reversed"));
        add(reversed, "brief", BRIEF);
        add(reversed, "full", FULL);

        Literature literature = reversed.literature();
        int paper = literature.findWork("10.1000/ports").orElseThrow();
        int cited = literature.findWork("10.1000/queues").orElseThrow();
        assertThat(literature.fingerprint()).isEqualTo(store.literature().fingerprint());
        assertThat(literature.abstractText(paper)).isEqualTo("On ports.");
        assertThat(literature.fullText(paper))
                .isEqualTo(new FullText(
                        TEXT,
                        List.of(
                                new Mention(11, 14, cited),
                                new Mention(29, 32, Mention.UNLINKED),
                                new Mention(40, 43, Mention.UNLINKED))));
        assertThat(reversed.holdings().mentions()).isOne();
        assertThat(reversed.holdings().matching()).isEqualTo(new Holdings.Matching(2, 1, 2, 0, 0, 2));
    }

    @Test
    void theLiteratureIsOneInstanceUntilAnyWriterChangesIt() {
        Literature before = store.literature();

        add(new Store(workspace), "full", FULL);
        assertThat(store.literature()).isSameAs(before);

        add(new Store(workspace), "other", OTHER);
        assertThat(store.literature().corpus().paperCount()).isEqualTo(2);
        assertThat(before.fullText(before.findWork("10.1000/ports").orElseThrow())
                        .text())
                .isEqualTo(TEXT);
        assertThat(workspace.resolve("cache").toFile().list())
                .as("the state and one literature")
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Title of queues", "cranes", "IBID"})
    void aDamagedCacheIsRebuilt(String spot) throws IOException {
        Path cache = workspace
                .resolve("cache")
                .toFile()
                .listFiles((_, name) -> name.endsWith(".bin"))[0]
                .toPath();
        byte[] whole = Files.readAllBytes(cache);
        damage(cache, spot);

        Literature literature = new Store(workspace).literature();

        assertThat(literature
                        .fullText(literature.findWork("10.1000/ports").orElseThrow())
                        .text())
                .isEqualTo(TEXT);
        assertThat(cache).hasBinaryContent(whole);
    }

    @Test
    void aRestoredBackupOutranksTheCache() throws IOException {
        Path backup = Files.copy(database(), folder.resolve("backup"));
        add(store, "other", OTHER);

        Files.copy(backup, database(), StandardCopyOption.REPLACE_EXISTING);

        assertThat(store.literature().corpus().paperCount()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Linking", "Indexing"})
    void readersSeeTheOldStateDuringAnImportAndAfterItsFailure(String stage) {
        List<Integer> seen = new ArrayList<>();
        Progress failing = (name, total) -> {
            if (name.equals(stage)) {
                CompletableFuture.runAsync(() -> seen.addAll(List.of(
                                store.holdings().papers(), store.sources().size())))
                        .join();
                throw new IbidException("The disk is full.");
            }
            return Progress.NONE.start(name, total);
        };

        assertThatThrownBy(() -> new Editor(store, failing).importRecords(Map.of("other", List.of(OTHER)), "test"))
                .hasMessageContaining("full");

        assertThat(seen).containsExactly(1, 1);
        assertThat(new Store(workspace).sources()).hasSize(1);
        add(store, "other", OTHER);
        assertThat(store.holdings().papers()).isEqualTo(2);
    }

    @Test
    void writersTakeTurnsAndNoneIsLost() {
        Stream.of("a", "b", "c", "d")
                .map(name -> CompletableFuture.runAsync(
                        () -> add(new Store(workspace), name, paper(name)), task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(store.holdings().papers()).isEqualTo(5);
    }

    @Test
    void readersNeverFailOrGoBackWhileAWorkspaceIsMadeAndGrows() {
        var growing = new Store(folder.resolve("growing"));
        var writer = CompletableFuture.runAsync(
                () -> Stream.of("a", "b", "c", "d").forEach(name -> add(growing, name, paper(name))),
                task -> new Thread(task).start());
        List<Integer> seen = new ArrayList<>();

        while (!writer.isDone()) {
            seen.add(growing.holdings().papers());
            seen.add(new Store(growing.directory()).holdings().papers());
        }

        writer.join();
        assertThat(seen).isSorted();
        assertThat(growing.holdings().papers()).isEqualTo(4);
    }

    @Test
    void aNewerFormatIsRefusedByNameAndLeftAlone() throws IOException {
        try (var sql = new Sqlite(database())) {
            sql.execute("PRAGMA user_version = 2");
        }
        byte[] newer = Files.readAllBytes(database());

        assertThatThrownBy(store::literature)
                .isInstanceOf(NewerFormatException.class)
                .hasMessageContainingAll("ibid.db", "version 2");
        assertThatThrownBy(() -> add(store, "other", OTHER)).isInstanceOf(NewerFormatException.class);
        assertThat(database()).hasBinaryContent(newer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"SQLite format", "Title of queues", "cranes"})
    void aDamagedDatabaseIsRefusedByName(String spot) throws IOException {
        damage(database(), spot);
        IOUtils.rm(workspace.resolve("cache"));

        assertThatThrownBy(new Store(workspace)::literature).hasMessageContaining("ibid.db is damaged");
    }

    @Test
    void anotherProgramsDatabaseIsLeftAlone() throws IOException {
        Path foreign = Files.createDirectory(folder.resolve("foreign")).resolve(Database.FILE_NAME);
        try (var sql = new Sqlite(foreign)) {
            sql.execute("CREATE TABLE birds (name)");
        }
        byte[] before = Files.readAllBytes(foreign);

        assertThatThrownBy(() -> add(new Store(foreign.getParent()), "other", OTHER))
                .hasMessageContaining("no workspace of Ibid's");
        assertThat(foreign).hasBinaryContent(before);
    }

    @Test
    void aMistypedWorkspaceIsNamedAndNotCreated() {
        Path typo = folder.resolve("typo");

        assertThatThrownBy(new Store(typo)::literature).hasMessageContaining("There is no workspace in " + typo);
        assertThatThrownBy(new Store(database())::literature).hasMessageContaining("is a file");
        assertThat(new Store(typo).holdings().papers()).isZero();
        assertThat(typo).doesNotExist();
    }

    private Path database() {
        return workspace.resolve(Database.FILE_NAME);
    }

    private static void damage(Path file, String spot) throws IOException {
        String bytes = Files.readString(file, ISO_8859_1);
        assertThat(bytes).contains(spot);
        Files.delete(file);
        Files.writeString(file, bytes.replace(spot, "x".repeat(spot.length())), ISO_8859_1);
    }

    private static void add(Store store, String source, SourceRecord record) {
        new Editor(store, Progress.NONE).importRecords(Map.of(source, List.of(record)), "test");
    }

    private static SourceRecord paper(String word) {
        return new SourceRecord(entry(word), "", List.of(), Body.EMPTY);
    }

    private static Entry entry(String word) {
        return Entry.builder()
                .identifier(Scheme.DOI, "10.1000/" + word)
                .title("Title of " + word)
                .build();
    }
}
