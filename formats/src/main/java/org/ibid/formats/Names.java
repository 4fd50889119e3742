package org.ibid.formats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Takes authors' names apart, in the orders and with the separators that sources and people use. */
public final class Names {
    private static final int MOST_JOINED_INITIALS = 3;
    private static final Set<String> PARTICLES = Set.of(
            "van", "von", "der", "den", "de", "del", "della", "di", "da", "dos", "du", "la", "le", "ter", "ten", "el",
            "al", "bin", "zu", "st.");
    private static final Set<String> SUFFIXES = Set.of("Jr", "Jr.", "Sr", "Sr.", "II", "III", "2nd", "3rd");
    private static final Pattern NOBODY = Pattern.compile(
            "(?i)\\[?(?:et\\.? al\\.?|others|anon\\.?|anonymous|unknown|no author name available|n/a|\\P{L}*+)]?");
    private static final Pattern GROUP = Pattern.compile(
            "(?i)\\b(?:consortium|collaborat(?:ion|ors|ive)|group|committee"
                    + "|organi[sz]ation|association|society|institute|university|council|team|investigators|commission)\\b");
    private static final Pattern CAPITALS = Pattern.compile("\\p{Lu}{2,}+");
    private static final Pattern AND = Pattern.compile(",? (?:and|AND|&) ");
    private static final Pattern ET_AL = Pattern.compile(",? et\\.? al\\.?$");

    private Names() {}

    /** A person whose source gives the parts of the name. Initials are separated: "JR" becomes "J. R.". */
    public static Contributor of(String family, String given) {
        var spelled = new StringBuilder();
        for (String word : words(given)) {
            if (!SUFFIXES.contains(word)) {
                spelled.append(spelled.isEmpty() ? "" : " ").append(isInitials(word) ? separated(word) : word);
            }
        }
        return Contributor.named(Text.squeeze(family), spelled.toString());
    }

    /** One name: "Doe, Jane", "Jane Doe", "Doe J.R.", "DOE JR" or a group's, which a final comma can mark. */
    public static Contributor parse(String name) {
        List<String> parts = pieces(name);
        if (parts.size() > 1) {
            return of(parts.getFirst(), String.join(" ", parts.subList(1, parts.size())));
        }
        String whole = parts.isEmpty() ? "" : parts.getFirst();
        if (name.endsWith(",")) {
            return Contributor.named(whole, "");
        }
        List<String> words = new ArrayList<>(words(whole));
        if (words.size() > 2 && SUFFIXES.contains(words.getLast())) {
            words.removeLast();
        }
        int initials = words.size();
        while (initials > 1 && isInitials(words.get(initials - 1))) {
            initials--;
        }
        if (initials < words.size()
                && !(isInitials(words.getFirst()) && words.getFirst().endsWith("."))) {
            return of(join(words, 0, initials), join(words, initials, words.size()));
        }
        if (words.size() < 2 || GROUP.matcher(whole).find()) {
            return Contributor.named(whole, "");
        }
        int family = words.size() - 1;
        while (family > 0 && isParticle(words.get(family - 1), family == 1)) {
            family--;
        }
        return of(join(words, family, words.size()), join(words, 0, family));
    }

    /** One name that is known to begin with the surname, such as "Doe Jane" or "van Roe K.". */
    public static Contributor parseFamilyFirst(String name) {
        List<String> words = words(name);
        if (words.size() < 2
                || name.contains(",")
                || isInitials(words.getLast())
                || GROUP.matcher(name).find()) {
            return parse(name);
        }
        int given = 1;
        while (given < words.size() - 1 && isParticle(words.get(given - 1), false)) {
            given++;
        }
        return of(join(words, 0, given), join(words, given, words.size()));
    }

    /** The name as {@link #parse} reads it back: "Doe, Jane", or a group's name with a final comma. */
    public static String spell(Contributor name) {
        return (name.family().replace(",", "") + ", " + name.given()).strip();
    }

    /** Names that are separated by semicolons, bars, line breaks, "and" or commas. "et al." is left out. */
    public static List<Contributor> parseList(String names) {
        String list = ET_AL.matcher(names.strip()).replaceFirst("");
        if (list.chars().anyMatch(c -> c == ';' || c == '|' || c == '\n')) {
            return parseEach(Arrays.asList(list.split("[;|\n]", Limits.AUTHORS + 2)));
        }
        if (list.indexOf(',') == list.length() - 1) {
            return parseEach(List.of(list));
        }
        return parseEach(AND.splitAsStream(list)
                .flatMap(run -> splitAtCommas(run).stream())
                .limit(2L * Limits.AUTHORS)
                .toList());
    }

    /** Names that the source has already separated. Placeholders such as "others" are left out. */
    public static List<Contributor> parseEach(List<String> names) {
        List<String> people = names.stream()
                .map(String::strip)
                .filter(name -> !isPlaceholder(name))
                .limit(Limits.AUTHORS + 1)
                .toList();
        // Alone, "Wei LI" reads like "Doe JR". Beside "Jeanne DUPONT", its capitals are the surname.
        boolean capitalSurnames =
                people.stream().anyMatch(name -> capitalSurname(name).length() > MOST_JOINED_INITIALS + 1);
        return people.stream()
                .map(name -> {
                    String family = capitalSurnames ? capitalSurname(name) : "";
                    return family.isEmpty()
                            ? parse(name)
                            : of(family, name.substring(0, name.length() - family.length()));
                })
                .toList();
    }

    /** The last word of a name such as "Jane DOE", or else nothing. */
    private static String capitalSurname(String name) {
        int space = name.lastIndexOf(' ');
        boolean fits = space > 1
                && Character.isLowerCase(name.charAt(space - 1))
                && name.indexOf(',') < 0
                && CAPITALS.matcher(name).region(space + 1, name.length()).matches()
                && !GROUP.matcher(name).find();
        return fits ? name.substring(space + 1) : "";
    }

    /** Whether the text stands in for a name, as "et al." and "[Anonymous]" do, or has no letters. */
    public static boolean isPlaceholder(String name) {
        return NOBODY.matcher(name).matches();
    }

    /** Whether a surname begins with a word such as "van" or "De". */
    public static boolean startsWithParticle(String family) {
        return isParticle(family.split(" ", 2)[0], false);
    }

    /** Whether a word is initials, such as "J", "JR", "J.R." or "J.-P.". */
    public static boolean isInitials(String word) {
        int run = 0;
        int letters = 0;
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (c == '.' || c == '-') {
                run = 0;
            } else if (Character.isUpperCase(c) || (Character.isLowerCase(c) && i > 0 && word.charAt(i - 1) == '-')) {
                letters++;
                if (++run > (word.indexOf('-') < 0 ? MOST_JOINED_INITIALS : 2)) {
                    return false;
                }
            } else {
                return false;
            }
        }
        return letters > 0;
    }

    /** Commas separate whole names ("Doe J., Roe K."), the halves of a name, or both ("Doe, J., Roe, K."). */
    private static List<String> splitAtCommas(String list) {
        List<String> pieces = pieces(list);
        List<String> names = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            boolean halves = i + 1 < pieces.size() && areHalves(words(pieces.get(i)), words(pieces.get(i + 1)));
            names.add(halves ? pieces.get(i) + ", " + pieces.get(++i) : pieces.get(i));
        }
        return names;
    }

    private static boolean areHalves(List<String> first, List<String> second) {
        if (second.stream().allMatch(Names::isInitials)) {
            return true;
        }
        if (first.size() > 1 && isInitials(first.getLast())) {
            return false;
        }
        return first.size() == 1 || second.size() == 1 || isParticle(first.getFirst(), false);
    }

    /** A capitalised first word, as in "Van Morrison" or "Le Song", is a given name. */
    private static boolean isParticle(String word, boolean first) {
        return word.length() <= "della".length() && PARTICLES.contains(first ? word : word.toLowerCase(Locale.ROOT));
    }

    private static String separated(String initials) {
        var spelled = new StringBuilder();
        boolean hyphen = false;
        for (int i = 0; i < initials.length(); i++) {
            char c = initials.charAt(i);
            if (Character.isLetter(c)) {
                spelled.append(spelled.isEmpty() ? "" : hyphen ? "-" : " ")
                        .append(Character.toUpperCase(c))
                        .append('.');
            }
            hyphen = c == '-';
        }
        return spelled.toString();
    }

    private static List<String> pieces(String text) {
        return Arrays.stream(text.split(",", 2 * Limits.AUTHORS + 4))
                .map(Text::squeeze)
                .filter(piece -> !piece.isEmpty() && !SUFFIXES.contains(piece))
                .toList();
    }

    private static List<String> words(String text) {
        String squeezed = Text.squeeze(text);
        return squeezed.isEmpty() ? List.of() : Arrays.asList(squeezed.split(" ", 50));
    }

    private static String join(List<String> words, int from, int to) {
        return String.join(" ", words.subList(from, to));
    }
}
