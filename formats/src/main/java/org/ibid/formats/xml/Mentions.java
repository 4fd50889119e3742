package org.ibid.formats.xml;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibid.formats.Body.Anchor;
import org.ibid.formats.Entry;
import org.ibid.formats.FormatException;
import org.ibid.formats.Limits;
import org.ibid.formats.xml.Prose.Marker;
import org.jspecify.annotations.Nullable;

/** Finds the references that an article's citation markers name: by id, by a range of numbers, or by author and year. */
final class Mentions {
    private static final int LONGEST_RANGE = 200;
    private static final int LONGEST_NUMBERED_MARKER = 24;
    private static final Pattern RANGE =
            Pattern.compile("[\\[(]?(\\d{1,5})[\\])]? ?[\\p{Pd}\\u2212]{1,2} ?[\\[(]?(\\d{1,5})[\\]),.]*");

    private final String text;
    private final List<Entry> references;
    private final Map<String, Integer> places = new HashMap<>();
    private final List<Anchor> anchors = new ArrayList<>();
    private @Nullable AuthorYear authorYear;

    Mentions(String text, List<Entry> references) {
        this.text = text;
        this.references = references;
        for (int i = 0; i < references.size(); i++) {
            places.putIfAbsent(references.get(i).label(), i);
        }
        places.remove("");
    }

    List<Anchor> anchors(List<Marker> markers) throws FormatException {
        for (Marker marker : markers) {
            add(marker);
            Limits.check(anchors.size(), Limits.RECORD_PARTS, "mentions in one paper", 0);
        }
        anchors.sort(Comparator.comparingInt(Anchor::start));
        return anchors;
    }

    private void add(Marker marker) {
        int[] targets = Arrays.stream(marker.targets().strip().split(" ", LONGEST_RANGE))
                .mapToInt(id -> places.getOrDefault(id.startsWith("#") ? id.substring(1) : id, Anchor.UNRESOLVED))
                .toArray();
        int first = targets[0];
        int last = targets[targets.length - 1];
        if (targets.length == 1 && first == Anchor.UNRESOLVED) {
            anchors.add(new Anchor(marker.start(), marker.end(), byAuthorAndYear(marker)));
        } else if (!addsOwnRange(marker, first, last) && !(targets.length == 1 && closesRange(marker, first))) {
            Arrays.stream(targets).forEach(target -> anchors.add(new Anchor(marker.start(), marker.end(), target)));
        }
    }

    /** One marker "3-7" that names only its first reference, or its first and its last. */
    private boolean addsOwnRange(Marker marker, int first, int last) {
        int steps = steps(marker.start(), marker.end());
        boolean fits = first >= 0 && (last == first || last == first + steps) && first + steps < references.size();
        if (steps == 0 || !fits) {
            return false;
        }
        addRange(marker.start(), marker.end(), first, first + steps);
        return true;
    }

    /** The second marker of "[3]-[7]". Some publishers put empty markers for the others between the two. */
    private boolean closesRange(Marker marker, int last) {
        int opener = anchors.size() - 1;
        int earliest = Math.max(anchors.size() - LONGEST_RANGE, 0);
        while (opener > earliest
                && anchors.get(opener).start() == anchors.get(opener).end()) {
            opener--;
        }
        if (opener < 0) {
            return false;
        }
        Anchor first = anchors.get(opener);
        int steps = steps(first.start(), marker.end());
        if (steps == 0 || first.reference() < 0 || first.reference() + steps != last) {
            return false;
        }
        anchors.subList(opener, anchors.size()).clear();
        addRange(first.start(), marker.end(), first.reference(), last);
        return true;
    }

    /** How far the text counts if it is a range of numbers, or else 0. */
    private int steps(int start, int end) {
        if (end <= start || end - start > LONGEST_NUMBERED_MARKER) {
            return 0;
        }
        Matcher range = RANGE.matcher(text).region(start, end);
        int steps = range.matches() ? Integer.parseInt(range.group(2)) - Integer.parseInt(range.group(1)) : 0;
        return steps > 0 && steps <= LONGEST_RANGE ? steps : 0;
    }

    private void addRange(int start, int end, int first, int last) {
        for (int reference = first; reference <= last; reference++) {
            anchors.add(new Anchor(start, end, reference));
        }
    }

    private int byAuthorAndYear(Marker marker) {
        if (marker.end() - marker.start() < "A 2001".length()) {
            return Anchor.UNRESOLVED;
        }
        if (authorYear == null) {
            authorYear = new AuthorYear(references);
        }
        return authorYear.resolve(text.substring(marker.start(), marker.end()));
    }
}
