package org.ibid.engine.link;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ibid.engine.literature.Work;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;

/** What the descriptions of one work say together. Each field is put to a vote among those that give it. */
final class Consensus {
    private static final int RECORD_WEIGHT = 100_000;
    private static final int FULL_TEXT_WEIGHT = 126;
    private static final int REFERENCE_WEIGHT = 36;
    private static final int PREPRINT_DISCOUNT = 4;
    private static final int SILENT_PER_BACKER = 12;

    private final List<Description> members;

    /** Takes the descriptions of the work, the most trusted first. */
    Consensus(List<Description> members) {
        this.members = members;
    }

    /** A database outweighs all references, a full text three of them, and a published version its preprint. */
    static long weight(Description description) {
        long weight = switch (description.role()) {
            case RECORD -> RECORD_WEIGHT;
            case FULL_TEXT -> FULL_TEXT_WEIGHT;
            case REFERENCE -> (long) REFERENCE_WEIGHT * description.count();
        };
        return Preprints.isPreprint(description) ? weight / PREPRINT_DISCOUNT : weight;
    }

    int year() {
        if (members.size() == 1) {
            return members.getFirst().year();
        }
        Ballot<Integer> years = new Ballot<>();
        members.stream().filter(Description::hasYear).forEach(member -> years.vote(member.year(), weight(member)));
        return years.winner().orElse(Entry.UNKNOWN_YEAR);
    }

    Work work(String id) {
        String venue = text(Description::venue);
        String volume = text(Description::volume);
        String page = text(Description::page);
        String title = title();
        if (title.isEmpty()) {
            title = text(Description::raw);
        }
        return new Work(id, title.isEmpty() ? place(venue, volume, page) : title, venue, volume, page, doi());
    }

    /** The DOI of the published version or else of the preprint, or empty. */
    String doi() {
        String published = text(Description::publishedDoi);
        if (isBacked(new Identifier(Identifier.Scheme.DOI, published))) {
            return published;
        }
        String any = text(Consensus::anyDoi);
        return isBacked(new Identifier(Identifier.Scheme.DOI, any)) ? any : "";
    }

    /** The identifiers other than DOIs, the most often given first. */
    List<Identifier> otherIdentifiers() {
        Ballot<Identifier> ballot = new Ballot<>();
        for (Description member : members) {
            member.identifiers().stream()
                    .filter(identifier -> identifier.scheme() != Identifier.Scheme.DOI)
                    .forEach(identifier -> ballot.vote(identifier, weight(member)));
        }
        return ballot.standings().stream().filter(this::isBacked).toList();
    }

    /** An identifier that only a few of many references give has most likely strayed from a neighbour in the list. */
    private boolean isBacked(Identifier identifier) {
        long margin = 0;
        for (Description member : members) {
            boolean gives = member.identifiers().contains(identifier);
            if (gives && member.isHeader()) {
                return true;
            }
            margin += (long) member.count() * (gives ? SILENT_PER_BACKER : member.isHeader() ? 0 : -1);
        }
        return margin > 0;
    }

    private static String anyDoi(Description description) {
        for (Identifier identifier : description.identifiers()) {
            if (identifier.scheme() == Identifier.Scheme.DOI) {
                return identifier.value();
            }
        }
        return "";
    }

    /** The wording is voted on first. Of its spellings, one in capitals or with a broken word is the last choice. */
    private String title() {
        if (members.size() == 1) {
            return members.getFirst().title().text();
        }
        Ballot<String> wordings = new Ballot<>();
        for (Description member : members) {
            if (!member.title().text().isEmpty()) {
                // Where a parser missed the year, it has often left the year and some authors in the title.
                wordings.vote(member.title().compact(), weight(member) * (member.hasYear() ? 3 : 1));
            }
        }
        String wording = wordings.winner().orElse("");
        return text(member ->
                member.title().compact().equals(wording) ? member.title().text() : "");
    }

    private String text(Function<Description, String> field) {
        if (members.size() == 1) {
            return field.apply(members.getFirst());
        }
        Ballot<String> values = new Ballot<>();
        for (Description member : members) {
            String value = field.apply(member);
            if (!value.isEmpty()) {
                values.vote(value, weight(member) * (LetterCase.isCapitals(value) ? 1 : 2));
            }
        }
        return values.winner().orElse("");
    }

    /** Stands in for the title of a work that is cited without one, as in "Doe 2015, J Test 48, 857". */
    private String place(String venue, String volume, String page) {
        String author = text(member -> member.authors().isEmpty()
                ? ""
                : LetterCase.normal(member.authors().getFirst().spelling().family()));
        int year = year();
        List<String> parts = new ArrayList<>(List.of(
                (author + " " + (year == Entry.UNKNOWN_YEAR ? "" : year)).strip(),
                (venue + " " + volume).strip(),
                page));
        parts.removeIf(String::isEmpty);
        return String.join(", ", parts);
    }
}
