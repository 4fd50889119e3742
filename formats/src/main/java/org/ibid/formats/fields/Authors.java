package org.ibid.formats.fields;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ibid.formats.Contributor;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Institutions;
import org.ibid.formats.Limits;
import org.ibid.formats.Markup;
import org.ibid.formats.Names;

/** Gathers a record's authors, and the ids and addresses that databases list for them in fields of their own. */
final class Authors {
    private static final int MOST_NAMESAKES = 100;
    private static final int MOST_FACTS = 50;

    /** One comma, and nothing else that could part two names. */
    private static final Pattern ONE_NAME =
            Pattern.compile("(?!.* (?:and|&) )[^,;|.\n]++(?<! \\p{Lu}{1,3}),[^,;|\n]++");
    /** Scopus: "Doe, Jane (57193852372)". */
    private static final Pattern SCOPUS_ID = Pattern.compile(" \\(\\d{5,15}\\)");
    /** Web of Science: "[Doe, Jane; Roe, K.] Univ Test, Dept Biol". */
    private static final Pattern BRACKETED = Pattern.compile("\\[([^\\[\\]]++)] ([^\\[]++)");
    /** Dimensions: "Doe, Jane (Test University; Test Hospital); ". */
    private static final Pattern PARENTHESISED =
            Pattern.compile("\\G([^()]{1,200}?) \\(((?:[^()]++|\\([^()]*+\\)){0,100}+)\\)(?:; |$)");

    private final List<Contributor> names;
    private final Map<String, List<Integer>> byFamily = new HashMap<>();
    private final Map<Integer, List<String>> identifiers = new HashMap<>();
    private final Map<Integer, List<String>> institutions = new HashMap<>();

    private Authors(List<Contributor> names) {
        this.names = names;
        for (int i = 0; i < names.size(); i++) {
            byFamily.computeIfAbsent(Vocabulary.normal(names.get(i).family()), _ -> new ArrayList<>())
                    .add(i);
        }
    }

    static List<Contributor> of(Fields fields) {
        String list =
                SCOPUS_ID.matcher(Markup.decode(fields.get(Field.AUTHORS))).replaceAll(";");
        List<Contributor> names =
                !fields.commasMayListAuthors() && ONE_NAME.matcher(list).matches()
                        ? Names.parseEach(List.of(list))
                        : Names.parseList(list);
        String ids = fields.get(Field.AUTHOR_IDS);
        String orcids = fields.get(Field.ORCIDS);
        String addresses = Markup.decode(fields.get(Field.ADDRESSES));
        if ((ids + orcids + addresses).isEmpty() || names.size() > Limits.AUTHORS) {
            return names;
        }
        var authors = new Authors(names);
        authors.addIds(ids, fields.has("authorsid") ? "scopus:" : "ibid:");
        authors.addOrcids(orcids);
        authors.addAddresses(addresses);
        return IntStream.range(0, names.size()).mapToObj(authors::contributor).toList();
    }

    private Contributor contributor(int place) {
        return names.get(place)
                .with(identifiers.getOrDefault(place, List.of()), institutions.getOrDefault(place, List.of()));
    }

    private void addIds(String text, String issuer) {
        List<String> ids = items(text, ";");
        // Only their order ties the ids to the names, and a spreadsheet may have rounded a lone one.
        if (ids.size() == names.size() && !text.contains("E+")) {
            for (int place = 0; place < ids.size(); place++) {
                add(identifiers, place, List.of(issuer + ids.get(place)));
            }
        }
    }

    private void addOrcids(String text) {
        for (String pair : items(text, "[;\n]")) {
            String name = pair.substring(0, Math.max(pair.indexOf('/'), 0));
            Identifiers.orcid(pair).ifPresent(orcid -> addByName(identifiers, name, List.of(orcid)));
        }
    }

    private void addAddresses(String text) {
        if (text.startsWith("[")) {
            BRACKETED.matcher(text).results().limit(Limits.AUTHORS).forEach(group -> {
                List<String> named = Institutions.in(group.group(2));
                items(group.group(1), ";").forEach(name -> addByName(institutions, name, named));
            });
        } else if (text.endsWith(")")) {
            PARENTHESISED
                    .matcher(text)
                    .results()
                    .limit(Limits.AUTHORS)
                    .forEach(author -> addByName(institutions, author.group(1), items(author.group(2), ";")));
        } else {
            items(text, "\n").forEach(this::addNamesThenAddress);
        }
        if (institutions.isEmpty() && items(text, "[;\n]").size() == 1) {
            // One address that names nobody is everyone's.
            List<String> shared = Institutions.in(text);
            IntStream.range(0, names.size()).forEach(place -> add(institutions, place, shared));
        }
    }

    /** "Doe J., Address; Roe, K., Address" from Scopus, or "Doe, Jane; Roe, K., Address" from Web of Science. */
    private void addNamesThenAddress(String line) {
        List<String> waiting = new ArrayList<>();
        for (String item : items(line, ";")) {
            String[] parts = item.split(", ", 3);
            int nameParts = Math.min(parts[0].endsWith(".") ? 1 : 2, parts.length);
            waiting.add(String.join(", ", Arrays.copyOf(parts, nameParts)));
            if (parts.length > nameParts) {
                List<String> named =
                        Institutions.in(String.join(", ", Arrays.copyOfRange(parts, nameParts, parts.length)));
                waiting.forEach(name -> addByName(institutions, name, named));
                waiting.clear();
            }
        }
    }

    /** The spellings differ from field to field, so the name only has to fit exactly one author. */
    private void addByName(Map<Integer, List<String>> facts, String spelling, List<String> values) {
        Contributor name = Names.parse(spelling);
        String given = Vocabulary.normal(name.given());
        List<Integer> fitting = byFamily.getOrDefault(Vocabulary.normal(name.family()), List.of());
        fitting = withGiven(fitting, other -> other.regionMatches(0, given, 0, 1));
        if (fitting.size() > 1) {
            fitting = withGiven(fitting, other -> other.startsWith(given) || given.startsWith(other));
        }
        if (fitting.size() == 1) {
            add(facts, fitting.getFirst(), values);
        }
    }

    private List<Integer> withGiven(List<Integer> places, Predicate<String> fits) {
        return places.size() > MOST_NAMESAKES
                ? List.of()
                : places.stream()
                        .filter(place ->
                                fits.test(Vocabulary.normal(names.get(place).given())))
                        .toList();
    }

    private static void add(Map<Integer, List<String>> facts, int place, List<String> values) {
        List<String> known = facts.computeIfAbsent(place, _ -> new ArrayList<>());
        values.stream().limit(MOST_FACTS - known.size()).forEach(known::add);
    }

    private static List<String> items(String text, String separator) {
        return Arrays.stream(text.split(separator, Limits.AUTHORS + 2))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }
}
