package org.ibid.formats.draft;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ibid.formats.Entry;
import org.ibid.formats.FormatException;
import org.ibid.formats.Limits;
import org.ibid.formats.xml.AuthorYear;

/** A printed reference list, and the markers that point into it: "[3, 5-7]", "(Doe 2018)" and "Doe et al. (2018)". */
final class ReferenceList {
    private static final int WIDEST_RANGE = 50;
    private static final String NAME = "\\p{Lu}[\\p{L}'’-]{1,40}+";
    private static final Pattern MARKER = Pattern.compile("\\[(?<numbers>\\d[\\d,;–\\- ]{0,60}+)]"
            + "|(?<!\\p{L})(?:(?:van|von|de[nr]?|di|l[ae]) ){0,2}" + NAME + "(?: et al\\.?| (?:and|&) " + NAME
            + ")?,? \\(?"
            + "(?:19|20)\\d\\d[a-z]?\\b(?:\\)(?<=\\(.{4,5}\\)))?");
    private static final Pattern RANGE = Pattern.compile("(\\d{1,3})(?: ?[–-] ?(\\d{1,3}))?");

    private final Map<String, Integer> placesByLabel = new HashMap<>();
    private final AuthorYear authorYear;

    /** Gives a manuscript these items as references, whether or not a marker for each is found. */
    ReferenceList(List<String> items, Manuscript manuscript) throws FormatException {
        Limits.check(items.size(), Limits.REFERENCES, "references in a draft", 0);
        List<Entry> entries = new ArrayList<>();
        for (String item : items) {
            int place = entries.size();
            Matcher label = Sections.LABEL.matcher(item);
            boolean labelled = label.lookingAt();
            placesByLabel.putIfAbsent(labelled ? label.group().replaceAll("\\D", "") : "" + (place + 1), place);
            entries.add(ReferenceStyles.parse(labelled ? item.substring(label.end()) : item, ""));
            manuscript.define(key(place), entries.getLast());
            manuscript.list(key(place));
        }
        authorYear = new AuthorYear(entries);
    }

    /** Appends text, in which each marker that leads to an item becomes a citation. */
    void write(String text, CitedText out) {
        int written = 0;
        for (Matcher marker = MARKER.matcher(text); marker.find(); ) {
            List<String> cited = places(marker)
                    .filter(place -> place >= 0)
                    .mapToObj(ReferenceList::key)
                    .toList();
            if (!cited.isEmpty()) {
                out.append(text.substring(written, marker.start()));
                out.cite(marker.group(), cited);
                written = marker.end();
            }
        }
        out.append(text.substring(written));
    }

    private IntStream places(Matcher marker) {
        String numbers = marker.group("numbers");
        if (numbers == null) {
            return IntStream.of(authorYear.resolve(marker.group()));
        }
        boolean isInterval = numbers.startsWith("0");
        return isInterval
                ? IntStream.empty()
                : RANGE.matcher(numbers)
                        .results()
                        .flatMapToInt(ReferenceList::expand)
                        .map(number -> placesByLabel.getOrDefault("" + number, -1));
    }

    private static IntStream expand(MatchResult range) {
        int first = Integer.parseInt(range.group(1));
        int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
        return IntStream.rangeClosed(first, last).limit(WIDEST_RANGE);
    }

    private static String key(int place) {
        return "#" + place;
    }
}
