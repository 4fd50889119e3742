package org.ibid.formats.draft;

import com.ibm.icu.lang.UCharacter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ibid.formats.Body;
import org.ibid.formats.Body.Anchor;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.FormatException;
import org.ibid.formats.Limits;
import org.ibid.formats.Problem;
import org.ibid.formats.Records;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.Text;
import org.ibid.formats.draft.CitedText.Citation;
import org.ibid.formats.input.Formats;

/** Collects the parts of a draft as a reader meets them, and joins its cite keys to its bibliography at the end. */
final class Manuscript {
    private static final int KEYS_NAMED = 8;
    private static final int MOST_WARNINGS = 50;

    final CitedText title = new CitedText();
    final CitedText abstractText = new CitedText();
    final CitedText body = new CitedText();
    final List<Contributor> authors = new ArrayList<>();

    private final Map<String, Entry> bibliography = new HashMap<>();
    private final Set<String> listedKeys = new LinkedHashSet<>();
    private final Set<String> libraries = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    /** Says what a key stands for. The first definition holds, and only a key that is cited becomes a reference. */
    void define(String key, Entry entry) {
        bibliography.putIfAbsent(fold(key), entry);
    }

    /** Puts a key in the reference list although the text may not cite it. */
    void list(String key) {
        listedKeys.add(key);
    }

    void warn(String warning) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.add(warning);
        }
    }

    /** Defines the keys of a library such as a .bib file, and tells whether the folder holds it. */
    boolean loadLibrary(DraftFolder folder, String name) throws IOException {
        Optional<String> file = folder.locate(name);
        if (file.isPresent() && libraries.add(file.get())) {
            var library = new Records();
            Formats.standard().read(file.get(), new ByteArrayInputStream(folder.read(file.get())), library);
            library.records().forEach(record -> define(record.entry().label(), record.entry()));
            library.problems().stream().map(Problem::toString).forEach(this::warn);
        }
        return file.isPresent();
    }

    /**
     * For keys that no named file defines, as when the library is given on pandoc's command line. The named libraries
     * that are missing matter only if keys are left even then.
     */
    void loadSiblingLibraries(DraftFolder folder, List<String> missing) throws IOException {
        if (hasUndefinedKeys()) {
            for (String name : folder.siblings()) {
                if (name.endsWith(".bib")) {
                    loadLibrary(folder, name);
                }
            }
        }
        if (hasUndefinedKeys()) {
            missing.forEach(name -> warnMissing(name, "Copy it beside the draft, or upload the two together"));
        }
    }

    void warnMissing(String name, String remedy) {
        warn("'" + name + "' was not read: there is no such file in or below the draft's folder. " + remedy);
    }

    boolean hasUndefinedKeys() {
        return keys().anyMatch(key -> !bibliography.containsKey(fold(key)));
    }

    Draft finish() throws FormatException {
        Limits.check(body.citations().size(), Limits.RECORD_PARTS, "citations in a draft", 0);
        Limits.check(authors.size(), Limits.AUTHORS, "authors of a draft", 0);
        List<Entry> references = new ArrayList<>();
        Map<String, Integer> positions = new HashMap<>();
        List<String> undefined = new ArrayList<>();
        keys().forEach(key -> {
            Entry entry = bibliography.get(fold(key));
            if (entry == null) {
                undefined.add(key);
            } else if (positions.putIfAbsent(fold(key), references.size()) == null) {
                references.add(entry);
            }
        });
        warnOf(undefined);
        List<Anchor> anchors = body.citations().stream()
                .map(citation -> new Anchor(
                        citation.start(),
                        citation.end(),
                        positions.getOrDefault(fold(citation.key()), Anchor.UNRESOLVED)))
                .toList();
        Entry entry = Entry.builder()
                .title(Text.squeeze(title.text()))
                .authors(authors)
                .build();
        return new Draft(
                new SourceRecord(entry, Text.squeeze(abstractText.text()), references, new Body(body.text(), anchors)),
                List.copyOf(warnings));
    }

    private Stream<String> keys() {
        Stream<String> cited = Stream.of(title, abstractText, body)
                .flatMap(text -> text.citations().stream())
                .map(Citation::key);
        return Stream.concat(listedKeys.stream(), cited).distinct();
    }

    private void warnOf(List<String> undefined) {
        if (!undefined.isEmpty()) {
            int more = undefined.size() - KEYS_NAMED;
            warnings.add("The bibliography has no entry for "
                    + String.join(", ", undefined.subList(0, Math.min(KEYS_NAMED, undefined.size())))
                    + (more > 0 ? " and " + more + " more" : "")
                    + ", so those works may be suggested although they are cited");
        }
    }

    /** BibTeX ignores the case of keys. The JDK's lower-casing takes quadratic time over a run of İ. */
    private static String fold(String key) {
        return UCharacter.foldCase(key, UCharacter.FOLD_CASE_DEFAULT);
    }
}
