package org.ibid.engine.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Identifiers;

/** What one header or reference says about a work. Identical entries share one description, which counts them. */
final class Description {
    private static final String ARXIV_DOI = "10.48550/arxiv.";
    private static final int ID_NAME_LENGTH = 20;

    /** Where a description stands, the most trusted first. */
    enum Role {
        /** The header of a record from a database, a library or a table. */
        RECORD,
        /** The header of a full text, which may have been read off a PDF. */
        FULL_TEXT,
        REFERENCE
    }

    private final Role role;
    private final String source;
    private final String label;
    private final Title title;
    private final List<Name> authors;
    private final int year;
    private final String venue;
    private final String volume;
    private final String page;
    private final String raw;
    private String userId = "";
    private List<Identifier> identifiers;
    private int rank;
    private int count;

    Description(Entry entry, List<Name> authors, Role role, String source) {
        this.role = role;
        this.source = source;
        this.label = role == Role.REFERENCE ? "" : entry.label();
        this.title = Title.of(entry.title());
        this.authors = authors;
        this.year = entry.year();
        this.venue = entry.venue();
        this.volume = entry.volume();
        this.page = entry.page();
        this.raw = entry.raw();
        List<Identifier> registered = new ArrayList<>();
        for (Identifier identifier : entry.identifiers()) {
            if (identifier.scheme() != Scheme.USER) {
                registered.add(identifier);
            } else if (userId.isEmpty()) {
                userId = identifier.value();
            }
            addImplied(identifier, registered);
        }
        this.identifiers = registered.size() < 2
                ? List.copyOf(registered)
                : List.copyOf(registered.stream().distinct().sorted().toList());
    }

    /** A user's id may be a DOI or the like, and arXiv's DOIs hold its own ids. */
    private static void addImplied(Identifier identifier, List<Identifier> implied) {
        String value = identifier.value();
        if (identifier.scheme() == Scheme.USER && (value.contains("/") || value.contains(":"))) {
            Identifiers.parse(value).ifPresent(implied::add);
        } else if (identifier.scheme() == Scheme.DOI && value.startsWith(ARXIV_DOI)) {
            implied.add(new Identifier(Scheme.ARXIV, value.substring(ARXIV_DOI.length())));
        }
    }

    /** The place among all descriptions, the most trusted first. It does not depend on the order of the records. */
    int rank() {
        return rank;
    }

    /** How many entries read like this. */
    int count() {
        return count;
    }

    void place(int rank, int count) {
        this.rank = rank;
        this.count = count;
    }

    Role role() {
        return role;
    }

    /** Whether this is the header of a record that gives more than an id. */
    boolean isHeader() {
        return role != Role.REFERENCE && !isBare();
    }

    /** Whether it says nothing of the work, apart from identifiers. */
    boolean isBare() {
        return title.isEmpty() && authors.isEmpty() && year == Entry.UNKNOWN_YEAR && venue.isEmpty() && raw.isEmpty();
    }

    /** The file, which is significant only where there is a {@link #userId}. */
    String source() {
        return source;
    }

    String label() {
        return label;
    }

    /** The stem of a full text's file, fit to be an id, or empty. */
    String stem() {
        return role == Role.FULL_TEXT ? label.replace(' ', '-') : "";
    }

    String userId() {
        return userId;
    }

    void qualifyUserId(String table) {
        userId = userId + "@" + table;
    }

    /** The identifiers that registries gave, in order of scheme. */
    List<Identifier> identifiers() {
        return identifiers;
    }

    /** Forgets an identifier that belongs to another work. */
    void disown(Identifier wrong) {
        identifiers = identifiers.stream().filter(own -> !own.equals(wrong)).toList();
    }

    /** The DOI of the published version, or empty. */
    String publishedDoi() {
        for (Identifier identifier : identifiers) {
            if (identifier.scheme() == Scheme.DOI && !Preprints.isDoi(identifier.value())) {
                return identifier.value();
            }
        }
        return "";
    }

    Title title() {
        return title;
    }

    List<Name> authors() {
        return authors;
    }

    /** The folded family name of the first author, or empty. */
    String firstFamily() {
        return authors.isEmpty() ? "" : authors.getFirst().family();
    }

    int year() {
        return year;
    }

    boolean hasYear() {
        return year != Entry.UNKNOWN_YEAR;
    }

    String venue() {
        return venue;
    }

    String volume() {
        return volume;
    }

    String page() {
        return page;
    }

    String raw() {
        return raw;
    }

    /** A readable id made from the content alone, such as "mikolov2013-3fa9c1". */
    String key() {
        String name = firstFamily();
        if (name.isEmpty()) {
            String[] words = Spelling.split(title.isEmpty() ? venue + " " + raw : title.text());
            name = words.length == 0 ? "work" : words[0];
        }
        long hash = Fingerprint.of(title.compact());
        if (!title.isTelling()) {
            hash = Fingerprint.of(
                    hash, String.join(" ", venue, volume, page, raw).toLowerCase(Locale.ROOT));
        }
        int end = name.offsetByCodePoints(0, Math.min(ID_NAME_LENGTH, name.codePointCount(0, name.length())));
        return name.substring(0, end) + (hasYear() ? year : "") + "-" + Fingerprint.tag(hash);
    }

    /** Every id that this description can give to its work, the most preferred first. */
    List<String> ids() {
        List<String> ids = new ArrayList<>(2);
        if (!userId.isEmpty()) {
            ids.add(userId);
        }
        if (!stem().isEmpty()) {
            ids.add(stem());
        }
        identifiers.forEach(identifier -> ids.add(Keys.identifier(identifier)));
        if (userId.isEmpty() && (identifiers.isEmpty() || !isBare())) {
            ids.add(key());
        }
        return ids;
    }
}
