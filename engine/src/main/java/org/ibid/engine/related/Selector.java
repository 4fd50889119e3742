package org.ibid.engine.related;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ibid.api.IbidException;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.NotFoundException;
import org.ibid.api.related.RelatedQuery;
import org.ibid.engine.search.Resolver;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Records;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.input.Formats;

/** Finds the works that queries name. It reads each library once, and is for one thread. */
final class Selector {
    private final Resolver resolver;
    private final Map<Path, Library> libraries = new HashMap<>();

    /**
     * What a file holds.
     *
     * @param missing the entries that match no work
     * @param problems the parts that could not be read
     */
    private record Library(BitSet works, List<String> missing, List<String> problems) {
        Library() {
            this(new BitSet(), new ArrayList<>(), new ArrayList<>());
        }
    }

    Selector(Resolver resolver) {
        this.resolver = resolver;
    }

    /** Warns of each work that is not found, and fails if no seed is. */
    Selection select(RelatedQuery query) {
        List<String> warnings = new ArrayList<>();
        BitSet seeds = named(query.seeds(), warnings);
        for (Path file : query.seedLibraries()) {
            Library library = libraries.computeIfAbsent(file, this::read);
            seeds.or(library.works());
            warnings.addAll(library.problems());
            library.missing().forEach(entry -> warnings.add(file + ": no work matches '" + entry + "'."));
        }
        if (seeds.isEmpty()) {
            throw new NotFoundException(noSeed(query, warnings));
        }
        BitSet rejected = named(query.rejected(), warnings);
        BitSet excluded = named(query.excluded(), warnings);
        query.excludedLibraries().forEach(file -> excluded.or(excludedBy(file, warnings)));
        // A rejection overrules a library that holds the work.
        seeds.andNot(rejected);
        InvalidOptionException.require(!seeds.isEmpty(), "Every seed is also rejected with --not.");
        return new Selection(seeds.stream().toArray(), rejected.stream().toArray(), excluded, warnings);
    }

    private static String noSeed(RelatedQuery query, List<String> warnings) {
        if (warnings.isEmpty()) {
            return "The library holds no seed.";
        }
        boolean canBeFetched = !query.seedLibraries().isEmpty()
                || query.seeds().stream()
                        .anyMatch(seed -> Identifiers.parseExplicit(seed).isPresent());
        return String.join("\n", warnings)
                + (canBeFetched ? "\nNo seed is in the workspace. Add them with 'ibid fetch' or 'ibid import'." : "");
    }

    private BitSet named(List<String> names, List<String> warnings) {
        var works = new BitSet();
        for (String name : names) {
            try {
                works.set(resolver.work(name));
            } catch (NotFoundException e) {
                warnings.add(String.valueOf(e.getMessage()));
            }
        }
        return works;
    }

    private BitSet excludedBy(Path file, List<String> warnings) {
        Library library = libraries.computeIfAbsent(file, this::read);
        warnings.addAll(library.problems());
        if (!library.missing().isEmpty()) {
            warnings.add(
                    file + ": no work matches " + library.missing().size() + " of the entries to exclude, such as '"
                            + library.missing().getFirst() + "'.");
        }
        return library.works();
    }

    /** Fails on a file that cannot be read at all, since the list would then hold every work to exclude. */
    private Library read(Path file) {
        Records records = Formats.standard().read(file);
        if (records.records().isEmpty() && !records.problems().stream().allMatch(Formats::lacksOnlyAFormat)) {
            throw new IbidException(records.problems().getFirst().toString());
        }
        Library library = records.records().isEmpty() ? readLines(file) : find(records.records());
        boolean isList = records.records().isEmpty()
                && (!library.works().isEmpty() || library.missing().isEmpty());
        if (!isList) {
            records.problems().forEach(problem -> library.problems().add(problem.toString()));
        }
        return library;
    }

    private Library find(List<SourceRecord> records) {
        var library = new Library();
        for (SourceRecord record : records) {
            resolver.find(record.entry())
                    .ifPresentOrElse(
                            library.works()::set, () -> library.missing().add(describe(record.entry())));
        }
        return library;
    }

    /** Reads a plain list, with an id, DOI or title on each line. */
    private Library readLines(Path file) {
        var library = new Library();
        for (String line : TextLists.lines(file)) {
            int[] works = resolver.works(line);
            Arrays.stream(works).forEach(library.works()::set);
            if (works.length == 0) {
                library.missing().add(line);
            }
        }
        return library;
    }

    private static String describe(Entry entry) {
        if (!entry.title().isEmpty()) {
            return entry.title();
        }
        return entry.identifiers().isEmpty()
                ? entry.label()
                : entry.identifiers().getFirst().value();
    }
}
