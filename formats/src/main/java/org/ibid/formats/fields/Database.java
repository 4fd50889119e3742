package org.ibid.formats.fields;

import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.ibid.formats.Identifier.Scheme;

/** Where an export came from, and how to get a complete one there. */
enum Database {
    WEB_OF_SCIENCE("export again from Web of Science with the record content \"Full Record and Cited References\""),
    SCOPUS("export again from Scopus with \"Citation information\", \"Abstract\" and \"Include references\" ticked"),
    LENS("export again from Lens with all fields ticked"),
    DIMENSIONS("export again from Dimensions, choosing \"Export for bibliometric mapping\""),
    OPENALEX("download them again with referenced_works and abstract_inverted_index among the selected fields"),
    USER("the plain table has the columns id, title, authors, year, abstract, venue, doi and references"),
    OTHER("`ibid fetch` can look these papers up in OpenAlex");

    private final String remedy;

    Database(String remedy) {
        this.remedy = remedy;
    }

    String remedy() {
        return remedy;
    }

    /** The database whose own id the entry bears. */
    static Database of(Entry entry) {
        for (Identifier identifier : entry.identifiers()) {
            Database database = switch (identifier.scheme()) {
                case WOS -> WEB_OF_SCIENCE;
                case SCOPUS -> SCOPUS;
                case LENS -> LENS;
                case DIMENSIONS -> DIMENSIONS;
                case OPENALEX -> OPENALEX;
                default -> OTHER;
            };
            if (database != OTHER) {
                return database;
            }
        }
        return entry.identifiers().stream().anyMatch(identifier -> identifier.scheme() == Scheme.USER) ? USER : OTHER;
    }
}
