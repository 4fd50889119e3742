package org.ibid.engine.link;

import java.util.Locale;
import java.util.regex.Pattern;
import org.ibid.formats.Identifier.Scheme;

/** Recognises preprints, whose DOI, year and venue may differ from those of the published version. */
final class Preprints {
    /** The prefixes of arXiv, bioRxiv and medRxiv, SSRN, Research Square, ChemRxiv, TechRxiv, the OSF and others. */
    private static final Pattern DOI = Pattern.compile("10\\.(?:48550/|1101/\\d|64898/|2139/ssrn|21203/|26434/|36227/"
            + "|312(?:19|2[0-4]|3[0-7])/|20944/|22541/|1002/essoar|7287/|1038/npre|2196/preprints|3386/w)");

    private Preprints() {}

    static boolean isDoi(String doi) {
        return DOI.matcher(doi).lookingAt();
    }

    static boolean isPreprint(Description description) {
        if (!description.publishedDoi().isEmpty()) {
            return false;
        }
        if (description.venue().isEmpty()) {
            return description.identifiers().stream()
                    .anyMatch(identifier -> identifier.scheme() == Scheme.ARXIV || identifier.scheme() == Scheme.DOI);
        }
        String venue = description.venue().toLowerCase(Locale.ROOT);
        return venue.contains("rxiv")
                || venue.contains("preprint")
                || venue.contains("ssrn")
                || venue.contains("research square")
                || venue.equals("corr")
                || venue.startsWith("corr,");
    }
}
