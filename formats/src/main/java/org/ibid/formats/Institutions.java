package org.ibid.formats;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Picks the institution out of a postal address, so that two departments of one university are seen to share it. */
public final class Institutions {
    private static final Pattern UNIT =
            Pattern.compile("(?i)(?:dep(?:t|art)|div|lab|sch|fac|sect|unit\\b|program|grad).*");
    private static final Pattern UNIVERSITY = Pattern.compile("(?i)\\buniv|hochschule|polyte|polite");
    private static final Pattern OTHER = Pattern.compile(
            "(?i)\\b(?:inst|hosp|coll|acad|cent(?:er|re)|ctr|lab|corp|inc\\b|ltd|gmbh|foundation|museum)");

    private Institutions() {}

    /** The parts of the address that name a university, or else another body, or else the first that is no department. */
    public static List<String> in(String address) {
        List<String> parts = Arrays.stream(address.split("[,;]"))
                .map(Text::squeeze)
                .filter(part -> !part.isEmpty() && !part.contains("@"))
                .toList();
        List<String> universities =
                parts.stream().filter(UNIVERSITY.asPredicate()).toList();
        if (!universities.isEmpty()) {
            return universities;
        }
        List<String> bodies =
                parts.stream().filter(UNIT.asMatchPredicate().negate()).toList();
        return Stream.concat(bodies.stream().filter(OTHER.asPredicate()), bodies.stream())
                .limit(1)
                .toList();
    }
}
