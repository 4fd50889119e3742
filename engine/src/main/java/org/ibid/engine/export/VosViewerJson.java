package org.ibid.engine.export;

import java.io.Writer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibid.api.WorkSummary;
import org.ibid.api.export.ScienceMap;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** VOSviewer's JSON file: a network of items and links, which VOSviewer and VOSviewer Online both open. */
public final class VosViewerJson {
    private static final int LONGEST_LABEL = 40;
    private static final int AUTHORS_SHOWN = 10;

    private VosViewerJson() {}

    public static void write(ScienceMap map, Writer out) {
        try (JsonGenerator json = JsonMapper.shared()
                .writer()
                .without(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .createGenerator(out)) {
            json.writeStartObject().writeObjectPropertyStart("network").writeArrayPropertyStart("items");
            for (int place = 0; place < map.items().size(); place++) {
                writeItem(place + 1, map.items().get(place), json);
            }
            json.writeEndArray().writeArrayPropertyStart("links");
            for (ScienceMap.Link link : map.links()) {
                json.writeStartObject()
                        .writeNumberProperty("source_id", link.source() + 1)
                        .writeNumberProperty("target_id", link.target() + 1)
                        .writeNumberProperty("strength", link.strength())
                        .writeEndObject();
            }
            json.writeEndArray().writeEndObject().writeEndObject();
        }
    }

    private static void writeItem(int id, ScienceMap.Item item, JsonGenerator json) {
        WorkSummary work = item.work();
        json.writeStartObject()
                .writeNumberProperty("id", id)
                .writeStringProperty("label", label(work))
                .writeStringProperty("description", description(work))
                .writeNumberProperty("x", item.x())
                .writeNumberProperty("y", item.y())
                .writeNumberProperty("cluster", item.cluster());
        if (!work.doi().isEmpty()) {
            json.writeStringProperty("url", work.doiUrl());
        }
        json.writeObjectPropertyStart("weights")
                .writeNumberProperty("Citations", work.citations())
                .writeEndObject();
        if (work.year() != null) {
            json.writeObjectPropertyStart("scores")
                    .writeNumberProperty("Year", work.year())
                    .writeEndObject();
        }
        json.writeEndObject();
    }

    /** A label is drawn as text, but Swing, in the desktop program, renders a string that opens with a tag. */
    private static String label(WorkSummary work) {
        String name = work.shortName().replace('<', '‹').replace('>', '›');
        return name.codePointCount(0, name.length()) <= LONGEST_LABEL
                ? name
                : name.substring(0, name.offsetByCodePoints(0, LONGEST_LABEL)) + "…";
    }

    private static String description(WorkSummary work) {
        String authors = work.authors().stream().limit(AUTHORS_SHOWN).collect(Collectors.joining("; "))
                + (work.authors().size() > AUTHORS_SHOWN ? "; et al." : "");
        return Stream.of(work.title(), authors, work.venue(), work.id())
                .filter(line -> !line.isEmpty())
                .map(VosViewerJson::asText)
                .collect(Collectors.joining("<br>"));
    }

    /** A description is HTML, in which braces, even as entities, would be read as a placeholder. */
    private static String asText(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace('{', '｛')
                .replace('}', '｝');
    }
}
