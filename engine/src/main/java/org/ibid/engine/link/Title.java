package org.ibid.engine.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A title and the ways in which another may be the same one.
 *
 * @param compact the {@linkplain Keys#compact folded} text
 */
record Title(String text, String compact) {
    static final Title NONE = new Title("", "");

    /** A title of this many letters is unlikely to name two works. */
    static final int DISTINCTIVE_LENGTH = 25;

    private static final int SHORTEST_PART = 12;
    private static final int LONGEST_CHANGE = 8;
    private static final Pattern BREAK = Pattern.compile("[.?!:,;](?=\\s|\\p{Lu})|[\"“”(\\[]|\\s[-–—]+\\s");
    private static final Set<String> FILLERS =
            Set.of("a", "an", "the", "of", "in", "on", "for", "to", "and", "with", "by", "at", "from", "via", "using");

    /** Headings that stand over many unrelated pieces. */
    private static final Pattern GENERIC = Pattern.compile("(?:an?|the|guest|general|invited|editors?|authors?){0,8}"
            + "(?:editorial(?:board|note|comment)?|introduction(?:tothe(?:special)?(?:issue|section))?|preface|foreword"
            + "|afterword|prologue|epilogue|conclusions?|discussion|summary|overview|abstracts?|comment(?:s|ary)?|reply"
            + "|response|rejoinder|letters?(?:(?:to|from)theeditors?)?|correspondence|errat(?:um|a)|corrigendum"
            + "|corrections?|retraction|(?:book)?reviews?|news|notes?|obituary|inmemoriam|announcements?|index"
            + "|(?:tableof)?contents|(?:front|back)matter|references|bibliography|acknowledge?ments?|appendix|untitled"
            + "|notitle(?:available)?|notavailable|titlenotavailable|na|unknown|fromtheeditors?|casereport"
            + "|(?:personal|private)communications?|unpublished(?:data|results|manuscript)?|inpress|inpreparation|ibid"
            + "|einleitung|vorwort|introduccion|presentacion|introducao|apresentacao|avantpropos|introduzione)");

    /** Words that make a sequel, or a piece about a work, out of that work's title. */
    private static final Pattern SEQUEL = Pattern.compile("(?:an? |the |authors? |publisher )?(?:part|pt|[ivx]+|\\d\\d?"
            + "|re|reply|response|comments?|commentary|corrections?|errat(?:um|a)|corrigendum|addendum|retraction"
            + "|rejoinder|review|discussion|supplement\\w*|supporting|data from|replication|registered report|revisited"
            + "|update|extended|vol \\d+ pg)(?: .*)?");

    private static final Pattern VENUE_OPENING =
            Pattern.compile("(?:in)?(?:the)?(?:proc(?:eedings|of)|arxiv|corrabs|journalof|transactionso|technicalrep"
                    + "|phdthesis|advancesinneural|http|toappear|(?:19|20)\\d\\d[a-z]).*");

    /** How two titles agree, the weakest first. */
    enum Match {
        NONE,
        /** One is the other with a subtitle, a venue or other text attached. */
        PART,
        /** They differ by slips of the pen and small words. */
        CLOSE,
        SAME
    }

    static Title of(String text) {
        return text.isEmpty() ? NONE : new Title(text, Keys.compact(text));
    }

    boolean isEmpty() {
        return compact.isEmpty();
    }

    /** Whether it says which work is meant, as "Editorial" does not. */
    boolean isTelling() {
        return !isEmpty()
                && (compact.length() > DISTINCTIVE_LENGTH + SHORTEST_PART
                        || !GENERIC.matcher(compact).matches());
    }

    Match match(Title other) {
        if (compact.length() < other.compact.length()) {
            return other.match(this);
        }
        if (compact.equals(other.compact)) {
            return Match.SAME;
        }
        if (other.compact.length() < SHORTEST_PART) {
            return Match.NONE;
        }
        if (holds(other)) {
            return Match.PART;
        }
        return compact.length() - other.compact.length() <= LONGEST_CHANGE && isClose(other) ? Match.CLOSE : Match.NONE;
    }

    /** Whether the two have so little in common that no error of copying explains it. */
    boolean isUnrelatedTo(Title other) {
        if (compact.contains(other.compact) || other.compact.contains(compact)) {
            return false;
        }
        Set<String> shared = trigrams();
        Set<String> others = other.trigrams();
        int fewer = Math.min(shared.size(), others.size());
        shared.retainAll(others);
        return 2 * shared.size() <= fewer;
    }

    /** The stretches between punctuation marks, as {@linkplain Keys#words folded words}. */
    List<String> parts() {
        return BREAK.splitAsStream(text)
                .map(Keys::words)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    /** Whether the other title stands in this one, with nothing around it that would make this another work. */
    private boolean holds(Title other) {
        int start = compact.indexOf(other.compact);
        if (start < 0) {
            return false;
        }
        int end = start + other.compact.length();
        boolean opens = start == 0;
        boolean closes = end == compact.length()
                || VENUE_OPENING.matcher(compact).region(end, compact.length()).matches();
        int offset = 0;
        for (String part : parts()) {
            boolean adjoins = offset == end || (offset == 0 && start > 0);
            if (adjoins && SEQUEL.matcher(part).matches()) {
                return false;
            }
            opens |= offset == start;
            closes |= offset == end;
            offset += part.replace(" ", "").length();
        }
        return opens && closes;
    }

    /** Shared words must keep their order, so "English to German" is not "German to English". */
    private boolean isClose(Title other) {
        List<String> ours = contentWords();
        List<String> theirs = other.contentWords();
        int i = 0;
        int j = 0;
        while (i < ours.size() && j < theirs.size()) {
            String one = ours.get(i++);
            String two = theirs.get(j++);
            // A word may be broken in one title and whole in the other.
            if (i < ours.size() && two.startsWith(one + ours.get(i))) {
                one += ours.get(i++);
            } else if (j < theirs.size() && one.startsWith(two + theirs.get(j))) {
                two += theirs.get(j++);
            }
            if (!isSameWord(one, two)) {
                return false;
            }
        }
        return i == ours.size() && j == theirs.size();
    }

    private static boolean isSameWord(String one, String other) {
        return one.equals(other)
                || one.equals(other + "s")
                || other.equals(one + "s")
                || (Spelling.isClose(one, other) && !Spelling.hasDigit(one + other));
    }

    private List<String> contentWords() {
        List<String> words = new ArrayList<>(Arrays.asList(Spelling.split(text)));
        words.removeIf(FILLERS::contains);
        return words;
    }

    private Set<String> trigrams() {
        Set<String> trigrams = new HashSet<>();
        for (int end = 3; end <= compact.length(); end++) {
            trigrams.add(compact.substring(end - 3, end));
        }
        return trigrams;
    }
}
