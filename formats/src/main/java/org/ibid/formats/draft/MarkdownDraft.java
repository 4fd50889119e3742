package org.ibid.formats.draft;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.front.matter.YamlFrontMatterExtension;
import org.commonmark.ext.front.matter.YamlFrontMatterRawContent;
import org.commonmark.ext.front.matter.parser.RawContentParser;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.CustomNode;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.ibid.formats.Contributor;
import org.ibid.formats.FormatException;
import org.ibid.formats.Limits;
import org.ibid.formats.Names;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Reads Markdown as pandoc, Quarto and R Markdown write it: YAML front matter, and citations such as [@key]. */
final class MarkdownDraft {
    private static final Parser PARSER = Parser.builder()
            .extensions(List.of(YamlFrontMatterExtension.create(new RawContentParser.Factory())))
            .maxOpenBlockParsers(Limits.NESTING)
            .maxInlineNesting(Limits.NESTING)
            .build();

    /** Punctuation belongs to a key only inside it. Keys such as fig:one name figures, tables and sections. */
    private static final Pattern KEY = Pattern.compile("(?<![\\p{L}\\p{N}/])@(?!(?:fig|tbl|sec|eq|lst)[:-])"
            + "(?:\\{([^{}\\s]{1,200})}|([\\p{L}\\p{N}_](?:[\\p{L}\\p{N}_:.#$%&+?/-]{0,200}[\\p{L}\\p{N}_])?))");

    private static final Pattern MARKER = Pattern.compile("\\[[^\\[\\]@]{0,200}+@[^\\[\\]]{1,2000}+]|" + KEY.pattern());
    private static final Pattern NOT_PROSE = Pattern.compile(
            "\\$\\$[^$]{0,5000}+\\$\\$|\\$(?=\\S)[^$]{1,500}+(?<=\\S)\\$(?!\\d)|\\{[#.-][^{}]{0,200}+}|\\[\\^[^\\[\\]]{1,40}+]:?|:::++");

    private final Manuscript manuscript = new Manuscript();
    private final Outline outline;
    private final ReferenceList printed;

    private MarkdownDraft(String title, List<String> paragraphs) throws FormatException {
        manuscript.title.append(title);
        outline = Outline.of(paragraphs);
        printed = new ReferenceList(outline.references(), manuscript);
    }

    static Draft read(String source, DraftFolder folder) throws IOException {
        var blocks = new Blocks();
        PARSER.parse(source).accept(blocks);
        JsonNode front = frontMatter(blocks.frontMatter);
        String title = prose(front.path("title"));
        if (title.isEmpty() && blocks.startsWithHeading) {
            title = blocks.paragraphs.removeFirst();
        }
        return new MarkdownDraft(title, blocks.paragraphs).complete(front, folder);
    }

    private Draft complete(JsonNode front, DraftFolder folder) throws IOException {
        write(prose(front.path("abstract")), manuscript.abstractText);
        each(front.has("authors") ? front.path("authors") : front.path("author"))
                .forEach(author -> manuscript.authors.addAll(authors(author)));
        keys(front.path("nocite").toString()).forEach(manuscript::list);
        outline.writeTo(manuscript, this::write);

        List<String> missing = new ArrayList<>();
        for (JsonNode library : each(front.path("bibliography")).toList()) {
            if (!manuscript.loadLibrary(folder, library.asString(""))) {
                missing.add(library.asString(""));
            }
        }
        manuscript.loadSiblingLibraries(folder, missing);
        return manuscript.finish();
    }

    private void write(String paragraph, CitedText out) {
        int written = 0;
        for (Matcher marker = MARKER.matcher(paragraph); marker.find(); ) {
            List<String> keys = keys(marker.group());
            if (!keys.isEmpty()) {
                printed.write(paragraph.substring(written, marker.start()), out);
                out.cite(marker.group(), keys);
                written = marker.end();
            }
        }
        printed.write(paragraph.substring(written), out);
    }

    private static List<String> keys(String text) {
        return KEY.matcher(text).results().map(MarkdownDraft::key).toList();
    }

    private static String key(MatchResult match) {
        return match.group(match.group(1) != null ? 1 : 2);
    }

    private static JsonNode frontMatter(String yaml) throws FormatException {
        // The library fails on a surrogate pair that the end of its buffer splits.
        LoadSettings inOneBuffer =
                LoadSettings.builder().setBufferSize(yaml.length() + 1).build();
        try {
            return new YAMLMapper(
                            YAMLFactory.builder().loadSettings(inOneBuffer).build())
                    .readTree(yaml);
        } catch (JacksonException e) {
            long line = e.getLocation() == null ? 0 : e.getLocation().getLineNr() + 1L;
            throw new FormatException(
                    line, "the front matter is not valid YAML; put a value that holds ': ' in quotes");
        }
    }

    /** An author is a name, or a map that holds a name or its parts. */
    private static List<Contributor> authors(JsonNode author) {
        JsonNode name = author.has("name") ? author.path("name") : author;
        if (name.isString()) {
            return Names.parseList(name.asString().replaceAll("\\^[^^\\[]{1,20}\\^|\\^\\[[^]]{0,500}]", ""));
        }
        String family = name.path(name.has("surname") ? "surname" : "family").asString("");
        String given =
                name.path(name.has("given-names") ? "given-names" : "given").asString("");
        return family.isEmpty() ? List.of() : List.of(Names.of(family, given));
    }

    private static Stream<JsonNode> each(JsonNode oneOrMany) {
        return oneOrMany.isArray()
                ? oneOrMany.valueStream()
                : Stream.of(oneOrMany).filter(node -> node.isString() || node.isObject());
    }

    private static String prose(JsonNode markdown) {
        var blocks = new Blocks();
        PARSER.parse(markdown.asString("")).accept(blocks);
        return String.join(" ", blocks.paragraphs);
    }

    /** Collects the text of each paragraph and heading. Code blocks and HTML, with its comments, are passed over. */
    private static final class Blocks extends AbstractVisitor {
        final List<String> paragraphs = new ArrayList<>();
        private final StringBuilder text = new StringBuilder();
        String frontMatter = "";
        boolean startsWithHeading;

        @Override
        public void visit(CustomNode node) {
            if (node instanceof YamlFrontMatterRawContent yaml) {
                frontMatter = yaml.getContent();
            }
        }

        @Override
        public void visit(Heading heading) {
            boolean isFirst = paragraphs.isEmpty();
            collect(heading);
            startsWithHeading |= isFirst && !paragraphs.isEmpty() && !Sections.isFirstSection(paragraphs.getFirst());
        }

        @Override
        public void visit(Paragraph paragraph) {
            collect(paragraph);
        }

        @Override
        public void visit(Text words) {
            text.append(words.getLiteral());
        }

        @Override
        public void visit(Code code) {
            text.append(code.getLiteral().replaceAll("[@$]", ""));
        }

        @Override
        public void visit(SoftLineBreak lineBreak) {
            text.append(' ');
        }

        @Override
        public void visit(HardLineBreak lineBreak) {
            text.append(' ');
        }

        private void collect(Node block) {
            text.setLength(0);
            visitChildren(block);
            String prose = NOT_PROSE.matcher(text).replaceAll("").strip();
            if (!prose.isEmpty()) {
                paragraphs.add(prose);
            }
        }
    }
}
