package org.ibid.formats.xml;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibid.formats.Body.Anchor;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;

/** Resolves a marker such as "(Doe and Roe, 2014b)" to the one reference that fits it. */
public final class AuthorYear {
    private static final int LONGEST_MARKER = 120;
    private static final int MOST_NAMESAKES = 26;
    private static final Pattern MARKER = Pattern.compile(
            "\\P{L}*+(\\D+?)(?:(,? et\\.? ?al\\.?)|,? (?:and|&) (\\D+?))?(?:['’]s)?[\\s.,(\\[]*(\\d{4})([a-z])?(?![\\p{L}\\d])");

    private record Key(String family, int year) {}

    private final List<Entry> references;
    private final Map<Key, List<Integer>> places = new HashMap<>();

    public AuthorYear(List<Entry> references) {
        this.references = references;
        for (int i = 0; i < references.size(); i++) {
            Entry reference = references.get(i);
            if (!reference.authors().isEmpty()) {
                var key = new Key(letters(reference.authors().getFirst().family()), reference.year());
                places.computeIfAbsent(key, _ -> new ArrayList<>()).add(i);
            }
        }
    }

    /** The reference's place in the list, or {@link Anchor#UNRESOLVED} if none or several fit. */
    public int resolve(String text) {
        Matcher marker = MARKER.matcher(text);
        if (text.length() > LONGEST_MARKER || !marker.lookingAt()) {
            return Anchor.UNRESOLVED;
        }
        var key = new Key(letters(marker.group(1)), Integer.parseInt(marker.group(4)));
        List<Integer> namesakes = places.getOrDefault(key, List.of());
        if (namesakes.size() > MOST_NAMESAKES) {
            return Anchor.UNRESOLVED;
        }
        List<Integer> fitting = namesakes.stream()
                .filter(place -> fits(references.get(place).authors(), marker))
                .toList();
        if (marker.group(5) == null) {
            return fitting.size() == 1 ? fitting.getFirst() : Anchor.UNRESOLVED;
        }
        // Letters are given out in the order of the list, and only where there are several.
        int letter = marker.group(5).charAt(0) - 'a';
        return fitting.size() > Math.max(letter, 1) ? fitting.get(letter) : Anchor.UNRESOLVED;
    }

    private static boolean fits(List<Contributor> authors, Matcher marker) {
        if (marker.group(2) != null) {
            return authors.size() > 2;
        }
        return marker.group(3) == null
                ? authors.size() == 1
                : authors.size() == 2 && letters(authors.get(1).family()).equals(letters(marker.group(3)));
    }

    /** Drops accents, hyphens and spaces, which text from a PDF has in one place and lacks in another. */
    private static String letters(String name) {
        var letters = new StringBuilder();
        Normalizer.normalize(name, Normalizer.Form.NFKD)
                .chars()
                .filter(Character::isLetter)
                .forEach(c -> letters.append((char) Character.toLowerCase(c)));
        return letters.toString();
    }
}
