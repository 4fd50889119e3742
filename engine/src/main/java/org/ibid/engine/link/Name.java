package org.ibid.engine.link;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibid.formats.Contributor;

/**
 * An author's name, taken apart for comparison.
 *
 * @param spelling the name as its source gives it, except that particles go with the family name
 * @param family the {@linkplain Keys#compact folded} family name
 */
record Name(Contributor spelling, String family, GivenName given) {
    private static final Pattern PARTICLES =
            Pattern.compile("(?i)(?: (?:van|von|der|den|de|del|della|di|da|dos|du|la|le|ter|ten)){1,8}$");
    private static final Pattern SUFFIX = Pattern.compile("(?i),? (?:jr|sr|ii|iii|2nd|3rd)\\.?$");
    private static final Pattern SUFFIX_ALONE = Pattern.compile("(?i)(?:jr|iii)\\.?");
    private static final int SHORTEST_FAMILY_PART = 4;

    static Name of(Contributor author) {
        String family = author.family();
        String given = author.given().codePoints().anyMatch(Character::isLetter) ? author.given() : "";
        int space = given.lastIndexOf(' ');
        if (space > 0 && SUFFIX_ALONE.matcher(family).matches()) {
            family = given.substring(space + 1);
            given = given.substring(0, space);
        }
        if (family.contains(" ")) {
            family = SUFFIX.matcher(family).replaceFirst("");
        }
        Matcher particles = PARTICLES.matcher(given);
        if (space > 0 && particles.find() && !isShortName(family)) {
            family = particles.group().strip() + " " + family;
            given = given.substring(0, particles.start());
        }
        Contributor spelling = family.equals(author.family()) && given.equals(author.given())
                ? author
                : new Contributor(family, given, author.identifiers(), author.institutions());
        return new Name(spelling, Keys.compact(family), GivenName.of(given));
    }

    /** In "Xiao Di Li", "Di" is no particle. */
    private static boolean isShortName(String family) {
        return family.length() < SHORTEST_FAMILY_PART;
    }

    static long fingerprint(Contributor author) {
        long hash = Fingerprint.of(Fingerprint.of(author.family()), author.given());
        for (String identifier : author.identifiers()) {
            hash = Fingerprint.of(hash, identifier);
        }
        for (String institution : author.institutions()) {
            hash = Fingerprint.of(hash, institution);
        }
        return hash;
    }

    /** Equal for names that differ only in accents, case and punctuation. */
    long key() {
        return Fingerprint.of(Fingerprint.of(family), given.key());
    }

    /** The name as an id, such as "christopher-d-manning". */
    String slug() {
        return Keys.words(spelling.given() + " " + spelling.family()).replace(' ', '-');
    }

    boolean sharesInitial(Name other) {
        return given.isEmpty() || other.given.isEmpty() || given.initial() == other.given.initial();
    }

    /** Whether the family names are the same, allowing for a slip, half of a double name, or swapped given names. */
    boolean resembles(Name other) {
        return Spelling.isClose(family, other.family) || holdsFamilyOf(other) || other.holdsFamilyOf(this);
    }

    private boolean holdsFamilyOf(Name other) {
        return given.words().contains(other.family)
                || (!isShortName(other.family) && (family.startsWith(other.family) || family.endsWith(other.family)));
    }
}
