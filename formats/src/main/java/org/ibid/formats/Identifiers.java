package org.ibid.formats;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ibid.formats.Identifier.Scheme;

/** Brings the many spellings of an identifier (links, prefixes, letter case, versions) to the normal one. */
public final class Identifiers {
    private static final Pattern DOI = Pattern.compile("(?i)(?<![\\d.])10\\.\\d{4,9}(?:/|%2f)[^\\s\\p{Z}\"{}]{1,300}");
    private static final Pattern DOI_ALONE =
            Pattern.compile("(?i)<?(?:(?:https?://)?(?:dx\\.|www\\.)?doi\\.org/|doi:?\\s*)?10\\.\\S+");
    private static final Pattern ESCAPE = Pattern.compile("%([2-7][0-9a-f])");
    private static final String ARXIV_ID = "(\\d{4}\\.\\d{4,5}|[a-z-]{2,10}(?:\\.[a-z]{2})?/\\d{7})(?:v\\d+)?";
    private static final Pattern ARXIV_IN_TEXT =
            Pattern.compile("(?i)(?:arxiv(?:\\.org/pdf/|[:. ]{1,3})|\\babs/ ?)" + ARXIV_ID + "(?!\\d)");
    private static final Pattern ARXIV =
            Pattern.compile("(?i)(?:.{0,40}(?:arxiv[:. ]{1,3}|abs/|pdf/))?" + ARXIV_ID + "(?:\\.pdf| ?\\[.*)?");
    private static final Pattern PMID = Pattern.compile(
            "(?i)(?:pmid:?\\s*|\\S{0,40}pubmed(?:\\.ncbi\\.nlm\\.nih\\.gov)?/)?0*([1-9]\\d{0,8})(?:/|\\.0)?");
    private static final Pattern PMCID =
            Pattern.compile("(?i)(?:pmcid:?\\s*|\\S{0,50}/)?(?:pmc)?(\\d{1,9})(?:/|\\.\\d+)?");
    private static final Pattern OPENALEX =
            Pattern.compile("(?i)(?:\\S{0,20}openalex\\.org/(?:works/)?|openalex:)?(W\\d+)");
    private static final Pattern WOS = Pattern.compile("(?i)(?:WOS:|ISI:)?((?:[a-z]+:)?[a-z0-9]{6,30})");
    private static final Pattern SCOPUS = Pattern.compile("(?i)(?:.{0,200}2-s2\\.0-|scopus:)?(\\d{5,15})(?:&.*)?");
    private static final Pattern LENS = Pattern.compile("(?i)(?:\\S{0,60}[/:])?((?:\\d{3}-){4}\\d\\d[\\dX])");
    private static final Pattern DIMENSIONS = Pattern.compile("(?i)(?:\\S{0,60}[/:])?(pub\\.\\d+)");
    private static final Pattern ORCID = Pattern.compile("(?i)(?:\\d{4}-){3}\\d{3}[\\dX]");

    private static final int LONGEST = 1_000;

    private Identifiers() {}

    /** Reads text whose scheme is known, such as a field. For a DOI, the first one anywhere in the text is taken. */
    public static Optional<Identifier> of(Scheme scheme, String text) {
        String spelling = text.strip();
        if (spelling.isEmpty()) {
            return Optional.empty();
        }
        Optional<String> value = switch (scheme) {
            case USER -> Optional.of(spelling);
            case DOI -> doi(spelling);
            case PMID -> group(PMID, spelling);
            case PMCID -> group(PMCID, spelling).map(number -> "PMC" + number);
            case ARXIV -> group(ARXIV, spelling).map(Identifiers::lower);
            case OPENALEX -> group(OPENALEX, spelling).map(Identifiers::upper);
            case WOS -> group(WOS, spelling).map(Identifiers::upper);
            case SCOPUS -> group(SCOPUS, spelling).map(number -> "2-s2.0-" + number);
            case LENS -> group(LENS, spelling).map(Identifiers::upper);
            case DIMENSIONS -> group(DIMENSIONS, spelling).map(Identifiers::lower);
        };
        return value.map(normal -> new Identifier(scheme, normal));
    }

    /**
     * Reads text that is one identifier and shows its scheme, such as a DOI or its link, "pmid:123", "PMC123",
     * "arXiv:1706.03762" or "W123". A bare number shows none.
     */
    public static Optional<Identifier> parse(String text) {
        if (text.length() > LONGEST) {
            return Optional.empty();
        }
        String spelling = lower(text.strip());
        return Stream.of(Scheme.values())
                .filter(scheme -> shows(scheme, spelling))
                .flatMap(scheme -> of(scheme, spelling).stream())
                .findFirst();
    }

    /** Like {@link #parse}, but only for a DOI, a link or a prefixed id: the user's own "W1" is no OpenAlex id. */
    public static Optional<Identifier> parseExplicit(String text) {
        return text.indexOf('/') >= 0 || text.indexOf(':') >= 0 ? parse(text) : Optional.empty();
    }

    private static boolean shows(Scheme scheme, String spelling) {
        return switch (scheme) {
            case USER -> false;
            case DOI -> DOI_ALONE.matcher(spelling).matches();
            case PMID -> spelling.startsWith("pmid") || spelling.contains("pubmed");
            case PMCID -> spelling.contains("pmc");
            case WOS -> spelling.startsWith("wos:") || spelling.startsWith("isi:");
            case SCOPUS -> spelling.contains("2-s2.0-") || spelling.startsWith("scopus:");
            case ARXIV, OPENALEX, LENS, DIMENSIONS -> true;
        };
    }

    /** The public web address of an identifier, which {@link #parse} reads back. */
    public static Optional<String> link(Identifier identifier) {
        return switch (identifier.scheme()) {
            case DOI -> Optional.of("https://doi.org/" + identifier.value());
            case PMID -> Optional.of("https://pubmed.ncbi.nlm.nih.gov/" + identifier.value());
            case PMCID -> Optional.of("https://pmc.ncbi.nlm.nih.gov/articles/" + identifier.value());
            case ARXIV -> Optional.of("https://arxiv.org/abs/" + identifier.value());
            case OPENALEX -> Optional.of("https://openalex.org/" + identifier.value());
            case USER, WOS, SCOPUS, LENS, DIMENSIONS -> Optional.empty();
        };
    }

    /** The ORCID in the text, spelled as in {@link Contributor#identifiers()}. */
    public static Optional<String> orcid(String text) {
        Matcher orcid = ORCID.matcher(text);
        return orcid.find() ? Optional.of("orcid:" + upper(orcid.group())) : Optional.empty();
    }

    static Optional<Identifier> findArxiv(String text) {
        if (!text.contains("abs/") && !text.contains("iv") && !text.contains("IV")) {
            return Optional.empty();
        }
        return ARXIV_IN_TEXT.matcher(text).results().findFirst().flatMap(match -> of(Scheme.ARXIV, match.group(1)));
    }

    private static Optional<String> doi(String text) {
        if (!text.contains("10.")) {
            return Optional.empty();
        }
        return DOI.matcher(text)
                .results()
                .findFirst()
                .map(match ->
                        ESCAPE.matcher(lower(match.group()).replace("\\", "")).replaceAll(Identifiers::unescape))
                .map(Identifiers::withoutClosingPunctuation)
                .filter(doi -> doi.indexOf('/') > 0);
    }

    private static String unescape(MatchResult escape) {
        return Matcher.quoteReplacement(lower(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    /** A bracket at the end belongs to the DOI only if the DOI also opens it. */
    private static String withoutClosingPunctuation(String doi) {
        int end = doi.length();
        while (true) {
            char last = doi.charAt(end - 1);
            int bracket = ")]>".indexOf(last);
            boolean stray =
                    bracket >= 0 && doi.lastIndexOf("([<".charAt(bracket), end - 1) <= doi.lastIndexOf(last, end - 2);
            if (!stray && ".,;:'/".indexOf(last) < 0) {
                return doi.substring(0, end);
            }
            end--;
        }
    }

    private static Optional<String> group(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        return matcher.matches() ? Optional.of(matcher.group(1)) : Optional.empty();
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }
}
