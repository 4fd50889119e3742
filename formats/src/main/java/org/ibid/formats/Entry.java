package org.ibid.formats;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A bibliographic description: the header of a paper, or one item of its reference list. Text that the source lacks is
 * empty.
 *
 * @param label the source's own handle, such as a cite key or a file's stem; unlike an identifier it may repeat
 * @param year the year, or {@link #UNKNOWN_YEAR}
 * @param page the first page or the article number
 * @param raw the reference as printed, kept where it could not be taken apart
 */
public record Entry(
        List<Identifier> identifiers,
        String label,
        String title,
        List<Contributor> authors,
        int year,
        String venue,
        String volume,
        String page,
        String raw) {
    public static final int UNKNOWN_YEAR = 0;

    public Entry {
        identifiers = List.copyOf(identifiers);
        authors = List.copyOf(authors);
    }

    /** A work known only by an id of the user's own. */
    public static Entry ofUserId(String id) {
        return builder().userId(id).build();
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Collects the fields in whatever order a format gives them. */
    public static final class Builder {
        private static final Pattern FIRST_PAGE = Pattern.compile("(?:pp?\\. ?)?([^\\s,\\p{Pd}]+)");

        private final List<Identifier> identifiers = new ArrayList<>();
        private final List<Contributor> authors = new ArrayList<>();
        private String label = "";
        private String title = "";
        private int year = UNKNOWN_YEAR;
        private String venue = "";
        private String volume = "";
        private String page = "";
        private String raw = "";

        private Builder() {}

        public Builder identifier(Identifier identifier) {
            identifiers.add(identifier);
            return this;
        }

        /** Adds the identifier that the text spells, if any. A DOI from arXiv brings the arXiv id with it. */
        public Builder identifier(Identifier.Scheme scheme, String text) {
            Identifiers.of(scheme, text).ifPresent(this::identifier);
            if (scheme == Identifier.Scheme.DOI) {
                Identifiers.findArxiv(text).ifPresent(this::identifier);
            }
            return this;
        }

        /** Adds an id of the user's own, and also what it spells if it is a DOI or a link. */
        public Builder userId(String id) {
            Identifiers.of(Identifier.Scheme.USER, id).ifPresent(this::identifier);
            Identifiers.parseExplicit(id).ifPresent(spelled -> identifier(spelled.scheme(), spelled.value()));
            return this;
        }

        /** Adds the DOI and the arXiv id that a note, a link or a printed reference holds. */
        public Builder identifiersIn(String text) {
            return identifier(Identifier.Scheme.DOI, text);
        }

        public Builder author(Contributor author) {
            authors.add(author);
            return this;
        }

        public Builder authors(List<Contributor> more) {
            authors.addAll(more);
            return this;
        }

        public Builder label(String label) {
            this.label = label;
            return this;
        }

        public Builder title(String title) {
            this.title = title;
            return this;
        }

        public Builder year(int year) {
            this.year = year;
            return this;
        }

        public Builder venue(String venue) {
            this.venue = venue;
            return this;
        }

        public Builder volume(String volume) {
            this.volume = volume;
            return this;
        }

        public Builder page(String page) {
            this.page = page;
            return this;
        }

        /** Sets the page from a range such as "pp. 68-78". */
        public Builder pages(String range) {
            Matcher first = FIRST_PAGE.matcher(range);
            return page(first.lookingAt() ? first.group(1) : "");
        }

        public Builder raw(String raw) {
            this.raw = raw;
            return this;
        }

        public Entry build() {
            List<Identifier> distinct =
                    identifiers.size() < 2 ? identifiers : List.copyOf(new LinkedHashSet<>(identifiers));
            return new Entry(distinct, label, title, authors, year, venue, volume, page, raw);
        }
    }
}
