package org.ibid.formats.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibid.formats.fields.Field;
import org.ibid.formats.fields.Vocabulary;

/**
 * How a table is laid out, as its header shows. Notes and empty rows may stand above the header.
 *
 * @param columns the headings in their normal spelling
 * @param wrapped whether a spreadsheet took each line for one cell and saved it again, with semicolons as separators
 */
record Layout(char separator, List<String> columns, boolean wrapped) {
    private static final String SEPARATORS = ",\t;|";
    private static final int MOST_NOTE_LINES = 30;
    private static final List<List<String>> CITATION_COLUMNS = List.of(
            List.of("citing", "cited"),
            List.of("citingid", "citedid"),
            List.of("citingpaper", "citedpaper"),
            List.of("citingdoi", "citeddoi"),
            List.of("source", "target"),
            List.of("from", "to"));
    private static final Set<Field> NAMING =
            EnumSet.of(Field.TITLE, Field.ID, Field.DOI, Field.PMID, Field.WOS, Field.SCOPUS, Field.LENS);

    /** The layout in which some line of the opening has the most known headings. */
    static Optional<Layout> of(String opening) {
        return opening.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("|"))
                .limit(MOST_NOTE_LINES)
                .flatMap(line -> SEPARATORS.chars().mapToObj(separator -> of(line, (char) separator)))
                .filter(layout -> layout.knownColumns() >= Math.min(layout.columns.size(), 2) && layout.namesPapers())
                // One word can head a list of DOIs, but further down it is more likely a heading in prose.
                .filter(layout ->
                        layout.columns.size() > 1 || Vocabulary.normal(opening).startsWith(layout.columns.getFirst()))
                .max(Comparator.comparingLong(Layout::knownColumns));
    }

    private static Layout of(String line, char separator) {
        List<String> cells = split(line, separator);
        boolean wrapped = separator == ','
                && !cells.isEmpty()
                && (cells.size() == 1 ? cells.getFirst().contains(",") : line.endsWith(";"));
        if (wrapped) {
            cells = split(unwrap(split(line, ';')), ',');
        }
        return new Layout(separator, normal(cells), wrapped);
    }

    /** The cells of one line, however it is quoted. */
    static List<String> split(String line, char separator) {
        try {
            return CsvReader.builder()
                    .fieldSeparator(separator)
                    .skipEmptyLines(false)
                    .allowExtraCharsAfterClosingQuote(true)
                    .allowUnclosedQuote(true)
                    .ofSingleCsvRecord(line)
                    .getFields();
        } catch (CsvParseException _) {
            return List.of();
        }
    }

    /** The line that a spreadsheet split into these cells. */
    private static String unwrap(List<String> cells) {
        int end = cells.size();
        while (end > 0 && cells.get(end - 1).isEmpty()) {
            end--;
        }
        return String.join(";", cells.subList(0, end));
    }

    private static List<String> normal(List<String> cells) {
        return cells.stream().map(Vocabulary::normal).toList();
    }

    /** The cells of a row under their headings, given those that the CSV parser found. */
    List<String> cells(List<String> parsed) {
        if (wrapped) {
            return split(unwrap(parsed), ',');
        }
        return isUnquoted() ? parsed.stream().map(Layout::unquote).toList() : aligned(parsed);
    }

    /** Whether a row is neither blank nor the header, which files that were joined end to end repeat. */
    boolean holdsData(List<String> cells) {
        return !isBlankFrom(cells, 0) && !isHeader(cells);
    }

    /** Why the cells cannot be trusted to lie under their headings. A row may leave out empty cells at its end. */
    Optional<String> misfit(List<String> cells) {
        if (wrapped || cells.size() == columns.size()) {
            return Optional.empty();
        }
        String widths = "the row has " + cells.size() + " cells and the header " + columns.size();
        if (!isBlankFrom(cells, columns.size())) {
            return Optional.of(widths + "; put quotation marks around a cell that holds the separator");
        }
        boolean cutShort = cells.size() == 1 || (isUnquoted() && cells.size() <= columns.indexOf("ut"));
        return cutShort ? Optional.of(widths) : Optional.empty();
    }

    private static boolean isBlankFrom(List<String> cells, int start) {
        for (int i = start; i < cells.size(); i++) {
            if (!cells.get(i).isBlank()) {
                return false;
            }
        }
        return true;
    }

    /** Web of Science quotes no cell, and a title may begin with a quotation mark. */
    boolean isUnquoted() {
        return separator == '\t' && isWebOfScience();
    }

    /** Undoes the quoting that a spreadsheet adds when it saves such a file again. */
    private static String unquote(String cell) {
        if (cell.length() < 2 || !cell.startsWith("\"") || !cell.endsWith("\"")) {
            return cell;
        }
        String inner = cell.substring(1, cell.length() - 1);
        return inner.replace("\"\"", "").contains("\"") ? cell : inner.replace("\"\"", "\"");
    }

    boolean isHeader(List<String> cells) {
        for (int i = 0; i < cells.size(); i++) {
            if (i == columns.size() || !Vocabulary.normal(cells.get(i)).equals(columns.get(i))) {
                return false;
            }
        }
        return cells.size() == columns.size();
    }

    /**
     * Scopus has a column for each funding text, so exports that are joined under one header differ in width there.
     * The row's last cell, its id, shows that the columns after those are sound.
     */
    private List<String> aligned(List<String> cells) {
        int funding = cells.size() == columns.size() ? -1 : columns.indexOf("fundingtext1");
        if (funding < 0 || !cells.getLast().startsWith("2-s2.0-")) {
            return cells;
        }
        List<String> aligned = new ArrayList<>(cells.subList(0, Math.min(funding, cells.size())));
        IntStream.range(aligned.size(), columns.size())
                .forEach(column -> aligned.add(cells.get(Math.max(cells.size() - columns.size() + column, 0))));
        return aligned;
    }

    boolean isWebOfScience() {
        return columns.contains("ti") && (columns.contains("pt") || columns.contains("au"));
    }

    Vocabulary vocabulary() {
        return isWebOfScience() ? Vocabulary.WEB_OF_SCIENCE : Vocabulary.WORDS;
    }

    /** The places of the citing and the cited column, or nothing if this is a table of papers. */
    List<Integer> citationColumns() {
        return CITATION_COLUMNS.stream()
                .filter(pair -> columns.containsAll(pair) && !columns.contains("title"))
                .findFirst()
                .orElse(List.of())
                .stream()
                .map(columns::indexOf)
                .toList();
    }

    private long knownColumns() {
        return citationColumns().size() + fields().count();
    }

    private boolean namesPapers() {
        return !citationColumns().isEmpty() || fields().anyMatch(NAMING::contains);
    }

    private Stream<Field> fields() {
        Vocabulary vocabulary = vocabulary();
        return columns.stream().flatMap(column -> vocabulary.field(column).stream());
    }
}
