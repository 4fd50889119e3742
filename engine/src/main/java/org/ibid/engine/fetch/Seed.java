package org.ibid.engine.fetch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ibid.api.IbidException;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.fetch.FetchOptions;
import org.ibid.engine.link.Keys;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Problem;
import org.ibid.formats.Records;
import org.ibid.formats.Text;
import org.ibid.formats.input.Formats;

/**
 * A work that the user named.
 *
 * @param name what the user knows it by
 */
public record Seed(String name, Entry entry) {
    /** Reads every seed before the first request, so that a mistake costs nothing. */
    static List<Seed> of(FetchOptions options, Consumer<String> warnings) {
        return of(options.identifiers(), options.libraries(), warnings);
    }

    /** The seeds that were typed, and those in some library files or lists of ids. */
    public static List<Seed> of(List<String> identifiers, List<Path> libraries, Consumer<String> warnings) {
        List<Seed> seeds = new ArrayList<>();
        for (String typed : identifiers) {
            seeds.add(
                    typed(typed)
                            .orElseThrow(
                                    () -> new InvalidOptionException(
                                            "'" + typed
                                                    + "' is not a DOI, a PubMed or OpenAlex id, or a file. To search for words, use --query.")));
        }
        libraries.forEach(file -> seeds.addAll(inFile(file, warnings)));
        return seeds.stream().distinct().toList();
    }

    /** The words of the title, free of any service's query syntax. */
    String titleWords() {
        return Keys.words(entry.title());
    }

    /** Whether a search found this work: the title is the same and, as a preprint's may be, the year is near. */
    boolean isSameAs(Entry hit) {
        boolean undated = entry.year() == Entry.UNKNOWN_YEAR || hit.year() == Entry.UNKNOWN_YEAR;
        boolean unsigned = entry.authors().isEmpty() || hit.authors().isEmpty();
        return Keys.compact(hit.title()).equals(Keys.compact(entry.title()))
                && (undated || Math.abs(hit.year() - entry.year()) <= 1)
                && (unsigned || hit.authors().stream().anyMatch(this::namesFirstAuthor));
    }

    private boolean namesFirstAuthor(Contributor author) {
        return Keys.compact(author.given() + author.family())
                .contains(Keys.compact(entry.authors().getFirst().family()));
    }

    private static Optional<Seed> typed(String text) {
        return Identifiers.parse(text)
                .map(id -> new Seed(text.strip(), Entry.builder().identifier(id).build()));
    }

    private static List<Seed> inFile(Path file, Consumer<String> warnings) {
        Records library = Formats.standard().read(file);
        if (library.records().isEmpty()) {
            return inList(file, warnings)
                    .orElseThrow(() -> new IbidException(
                            library.problems().isEmpty()
                                    ? file + ": it names no work"
                                    : library.problems().getFirst().toString()));
        }
        library.problems().forEach(problem -> warnings.accept(problem.toString()));
        return library.records().stream()
                .map(record -> new Seed(name(record.entry()), record.entry()))
                .toList();
    }

    /** The seeds of a file with one identifier on each line, or empty if it is no such file. */
    private static Optional<List<Seed>> inList(Path file, Consumer<String> warnings) {
        List<String> lines;
        try {
            lines = Text.read(file).lines().toList();
        } catch (IOException _) {
            return Optional.empty();
        }
        List<Seed> seeds = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            String warning = new Problem(file.toString(), line + 1L, "not a DOI or another id").toString();
            if (!lines.get(line).isBlank()) {
                typed(lines.get(line)).ifPresentOrElse(seeds::add, () -> warnings.accept(warning));
            }
        }
        return Optional.of(seeds).filter(found -> !found.isEmpty());
    }

    private static String name(Entry entry) {
        if (!entry.title().isEmpty()) {
            return entry.title();
        }
        return entry.identifiers().stream().findFirst().map(Identifier::value).orElse(entry.label());
    }
}
