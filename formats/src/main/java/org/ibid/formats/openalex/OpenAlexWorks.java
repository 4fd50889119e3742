package org.ibid.formats.openalex;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.ibid.formats.Body;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Limits;
import org.ibid.formats.Markup;
import org.ibid.formats.Names;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.Years;
import tools.jackson.databind.JsonNode;

/** Reads one OpenAlex work. Any field may be absent or null. */
public final class OpenAlexWorks {
    /** OpenAlex's ids for an unknown and for a deleted author. */
    private static final Set<String> NOBODY = Set.of("A9999999999", "A5317838346");

    private OpenAlexWorks() {}

    public static SourceRecord parse(JsonNode work) {
        JsonNode ids = work.path("ids");
        JsonNode location = work.path("primary_location");
        String title = text(work.path("title"), work.path("display_name"));
        Entry.Builder entry = Entry.builder()
                .identifier(Scheme.OPENALEX, text(work.path("id"), ids.path("openalex")))
                .identifier(Scheme.DOI, text(work.path("doi"), ids.path("doi")))
                .identifier(Scheme.PMID, text(ids.path("pmid")))
                .identifier(Scheme.PMCID, text(ids.path("pmcid")))
                .title(Markup.plain(title))
                .year(Years.parse(text(work.path("publication_year"), work.path("publication_date"))))
                .venue(Markup.plain(text(location.at("/source/display_name"), work.at("/host_venue/display_name"))))
                .volume(text(work.at("/biblio/volume")))
                .pages(text(work.at("/biblio/first_page")));
        work.path("locations")
                .valueStream()
                .map(copy -> text(copy.path("landing_page_url")))
                .filter(page -> page.contains("arxiv.org/"))
                .forEach(page -> entry.identifier(Scheme.ARXIV, page));
        work.path("authorships").forEach(authorship -> author(authorship).ifPresent(entry::author));
        List<Entry> references = work.path("referenced_works")
                .valueStream()
                .flatMap(id -> Identifiers.of(Scheme.OPENALEX, text(id)).stream())
                .map(id -> Entry.builder().identifier(id).build())
                .toList();
        return new SourceRecord(entry.build(), summary(work.path("abstract_inverted_index")), references, Body.EMPTY);
    }

    private static Optional<Contributor> author(JsonNode authorship) {
        JsonNode author = authorship.path("author");
        String link = text(author.path("id"));
        String id = link.substring(link.lastIndexOf('/') + 1);
        boolean known = !id.isEmpty() && !NOBODY.contains(id);
        JsonNode printed = authorship.path("raw_author_name");
        String name = Markup.plain(
                known ? text(author.path("display_name"), printed) : text(printed, author.path("display_name")));
        if (Names.isPlaceholder(name)) {
            return Optional.empty();
        }
        return Optional.of(Names.parse(name)
                .with(
                        List.of(
                                Identifiers.orcid(text(author.path("orcid"))).orElse(""),
                                known ? "openalex:" + id : ""),
                        authorship
                                .path("institutions")
                                .valueStream()
                                .map(body -> text(body.path("display_name")))
                                .toList()));
    }

    /** OpenAlex gives an abstract as the positions of each word. */
    private static String summary(JsonNode positions) {
        Map<Integer, String> words = new TreeMap<>();
        long chars = 0;
        for (Map.Entry<String, JsonNode> word : positions.properties()) {
            chars += (long) word.getKey().length() * word.getValue().size();
            if (chars <= Limits.RECORD_CHARS) {
                word.getValue().forEach(position -> words.put((int) position.asDouble(0), word.getKey()));
            }
        }
        return Markup.plain(String.join(" ", words.values()));
    }

    /** The first of the values that holds any text. */
    private static String text(JsonNode... values) {
        for (JsonNode value : values) {
            if ((value.isString() || value.isNumber()) && !value.asString().isBlank()) {
                return value.asString().strip();
            }
        }
        return "";
    }
}
