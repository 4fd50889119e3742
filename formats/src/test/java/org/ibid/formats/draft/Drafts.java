package org.ibid.formats.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;

/** Reads drafts from strings, and sums up what was read. */
final class Drafts {
    static final String LIBRARY = """
            @article{tides, author = {Doe, Jane}, title = {Tides in small harbours}, year = 2019}
            @article{cranes, author = {Roe, Karl}, title = {Electric cranes}, year = 2020}
            @article{unused, author = {Poe, Lea}, title = {Never cited}, year = 2001}
            """;

    private Drafts() {}

    /** The companions are given as name, text, name, text. */
    static Draft read(String name, String text, String... companions) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (int i = 0; i < companions.length; i += 2) {
            files.put(companions[i], companions[i + 1].getBytes(UTF_8));
        }
        return DraftReader.read(name, text.getBytes(UTF_8), files);
    }

    static List<String> references(Draft draft) {
        return draft.record().references().stream().map(Entry::title).toList();
    }

    static List<String> authors(Draft draft) {
        return draft.record().entry().authors().stream()
                .map(Contributor::family)
                .toList();
    }

    static List<String> paragraphs(Draft draft) {
        return draft.record().body().text().lines().toList();
    }

    /** Each as its marker, an arrow and its place in the references. */
    static List<String> anchors(Draft draft) {
        String text = draft.record().body().text();
        return draft.record().body().anchors().stream()
                .map(anchor -> text.substring(anchor.start(), anchor.end()) + " -> " + anchor.reference())
                .toList();
    }
}
