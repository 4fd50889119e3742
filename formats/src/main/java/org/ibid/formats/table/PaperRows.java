package org.ibid.formats.table;

import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibid.formats.Document;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Names;
import org.ibid.formats.RecordSink;
import org.ibid.formats.fields.Export;
import org.ibid.formats.fields.Field;
import org.ibid.formats.fields.Fields;
import org.ibid.formats.fields.Vocabulary;

/** A table with one paper in each row. */
final class PaperRows implements Rows {
    private static final Pattern FORMATTED_NUMBER = Pattern.compile("(\\d{1,3}(?:[,.' ]\\d{3}){1,2}|\\d+)(?:[.,]00?)?");
    private static final Pattern TOTAL = Pattern.compile("(?i) *+(?:grand |sub)?totals?:? *+");
    private static final Pattern NOT_DIGIT = Pattern.compile("\\D");
    private static final Pattern WIDE_SEPARATOR = Pattern.compile("[；，、]");
    private static final Pattern QUOTED_ITEM = Pattern.compile("'[^']*+'|\"[^\"]*+\"");
    private static final Pattern QUOTED_LIST = Pattern.compile("\\[(?:(?:" + QUOTED_ITEM + "),? ?)*+]");
    /** What R, pandas, databases, spreadsheets and people put in an empty cell. */
    private static final Set<String> NO_VALUE =
            Set.of("NA", "NaN", "nan", "<NA>", "None", "none", "NULL", "null", "N/A", "n/a", "#N/A", "-");

    private static final List<Field> KEYS = List.of(Field.DIMENSIONS, Field.SCOPUS, Field.LENS, Field.DOI);

    private final Layout layout;
    private final Vocabulary vocabulary;
    private final Document document;
    private final RecordSink sink;
    private final Export export;
    private final Map<Integer, Field> known = new LinkedHashMap<>();
    /** Whether the other rows show that "Garcia Lopez, Ana Maria" is one person. */
    private boolean commasPartHalves;

    private long fragments;

    PaperRows(Layout layout, String opening, Document document, RecordSink sink) {
        this.layout = layout;
        this.document = document;
        this.sink = sink;
        vocabulary = layout.vocabulary();
        export = new Export(document, sink);
        for (int i = 0; i < layout.columns().size(); i++) {
            int column = i;
            vocabulary.field(layout.columns().get(i)).ifPresent(field -> known.put(column, field));
        }
        List<String> bylines = opening.lines()
                .map(line -> Layout.split(line, layout.separator()))
                .filter(cells -> cells.size() == layout.columns().size())
                .flatMap(this::bylines)
                .toList();
        commasPartHalves = layout.isWebOfScience()
                || bylines.stream().anyMatch(byline -> byline.contains(";"))
                || areMostlyOneInvertedName(bylines);
    }

    private Stream<String> bylines(List<String> cells) {
        return known.entrySet().stream()
                .filter(column -> column.getValue() == Field.AUTHORS)
                .map(column -> withSemicolons(Rows.cell(cells, column.getKey())));
    }

    private static boolean areMostlyOneInvertedName(List<String> bylines) {
        List<String> withComma =
                bylines.stream().filter(byline -> byline.contains(",")).toList();
        long inverted = withComma.stream()
                .filter(byline -> Names.parseList(byline).size() == 1)
                .count();
        return inverted > 0 && 2 * inverted >= withComma.size();
    }

    @Override
    public void add(List<String> cells, long line) {
        if (isTotal(cells)) {
            sink.advice(document.problem(line, "a row of totals is no paper, and is left out"));
            return;
        }
        var fields = new Fields(vocabulary);
        known.forEach((column, field) -> {
            String cell = Rows.cell(cells, column);
            if (field != Field.ID && field != Field.TITLE && NO_VALUE.contains(cell.strip())) {
                return;
            }
            fields.put(
                    layout.columns().get(column),
                    switch (field) {
                        case AUTHORS -> withSemicolons(cell.contains(";") ? cell.replace('\n', ' ') : cell);
                        case REFERENCES -> unbracketed(cell).replace('；', ';');
                        case YEAR, VOLUME, PAGES, PMID -> plainNumber(cell);
                        default -> cell;
                    });
        });
        commasPartHalves = commasPartHalves || bylines(cells).anyMatch(byline -> byline.contains(";"));
        if (!commasPartHalves) {
            fields.letCommasListAuthors();
        }
        if (layout.wrapped() && isFragment(fields, cells)) {
            fragments++;
        } else {
            export.add(fields, line);
        }
    }

    /** The word "Total", with nothing beside it but numbers. */
    private static boolean isTotal(List<String> cells) {
        return cells.stream().dropWhile(String::isBlank).limit(1).anyMatch(TOTAL.asMatchPredicate())
                && cells.stream()
                                .filter(cell -> cell.chars().anyMatch(Character::isLetter))
                                .count()
                        == 1;
    }

    private static String withSemicolons(String byline) {
        return WIDE_SEPARATOR.matcher(unbracketed(byline)).replaceAll(";");
    }

    /** Turns a list as Python or JSON prints it, "['a', 'b']", into "a;b;". */
    private static String unbracketed(String cell) {
        if (!QUOTED_LIST.matcher(cell).matches()) {
            return cell;
        }
        return QUOTED_ITEM
                .matcher(cell)
                .results()
                .map(item -> cell.substring(item.start() + 1, item.end() - 1) + ";")
                .collect(Collectors.joining());
    }

    /** Undoes a spreadsheet's formatting of a whole number: "2,020" or "252.0". */
    private static String plainNumber(String cell) {
        Matcher number = FORMATTED_NUMBER.matcher(
                Normalizer.normalize(cell, Normalizer.Form.NFKC).strip());
        return number.matches() ? NOT_DIGIT.matcher(number.group(1)).replaceAll("") : cell;
    }

    /** The rest of a cell that held a line break. A row that is cut short can be trusted only with its identifier. */
    private boolean isFragment(Fields fields, List<String> cells) {
        return cells.size() != layout.columns().size()
                && KEYS.stream()
                        .noneMatch(key -> Identifiers.of(Scheme.valueOf(key.name()), fields.get(key))
                                .isPresent());
    }

    @Override
    public void finish() {
        if (fragments > 0) {
            sink.problem(
                    document.problem(
                            0,
                            fragments
                                    + " lines that a spreadsheet cut off when it saved this file again. The records that loaded may lack fields; import the original export"));
        }
        export.finish();
    }
}
