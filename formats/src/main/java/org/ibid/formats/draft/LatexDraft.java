package org.ibid.formats.draft;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ibid.formats.FormatException;
import org.ibid.formats.Text;
import org.ibid.formats.bibtex.TexText;
import org.ibid.formats.draft.TexToken.Kind;

/**
 * Reads the prose and the citations of a LaTeX draft. It expands the author's macros and follows included files, but
 * runs nothing else. An unknown command is dropped and the text of its arguments kept.
 */
final class LatexDraft {
    /** What looking for a file counts for in the budget of tokens, which allows some thousands of them. */
    private static final int INCLUDE_COST = 2_000;

    private static final String PUNCTUATION = ",.'/?;:!-)}";

    private final Manuscript manuscript = new Manuscript();
    private final TexInput input = new TexInput();
    private final TexMacros macros = new TexMacros(input);
    private final TexBibliography bibliography = new TexBibliography(input, manuscript);
    private final CitedText footnotes = new CitedText();
    private final CitedText bylines = new CitedText();
    private final Deque<CitedText> diversions = new ArrayDeque<>();
    private final DraftFolder folder;
    private CitedText current = manuscript.body;
    private int openTables;

    private LatexDraft(DraftFolder folder) {
        this.folder = folder;
    }

    static Draft read(String name, String source, DraftFolder folder) throws IOException {
        var draft = new LatexDraft(folder);
        draft.input.pushFile(name, TexLexer.tokens(source));
        draft.run();
        draft.manuscript.body.appendParagraphs(draft.footnotes);
        draft.manuscript.authors.addAll(Byline.ofBlocks(draft.bylines.text()));
        draft.readBibliography(name.replaceFirst("\\.[^./]*$", ""));
        return draft.manuscript.finish();
    }

    /** A .bib file gives cleaner entries than the .bbl that was made from it, so it comes first. */
    private void readBibliography(String stem) throws IOException {
        List<String> missing = bibliography.loadLibraries(folder);
        Optional<String> typeset = folder.locate(stem + ".bbl");
        if (typeset.isPresent() && manuscript.hasUndefinedKeys()) {
            current = new CitedText();
            open(typeset.get(), TexBibliography.asBibitems(Text.decode(folder.read(typeset.get()))));
            run();
            bibliography.defineItems();
        }
        manuscript.loadSiblingLibraries(folder, missing);
    }

    private void run() throws IOException {
        for (TexToken token = input.next(); token.kind() != Kind.END || !diversions.isEmpty(); token = input.next()) {
            switch (token.kind()) {
                case CHARACTER -> out().append(token.is('-') ? dash() : token.text());
                case COMMAND -> command(token.text());
                case MATH -> input.skipMath(TexToken.MATH);
                case PARAGRAPH -> endParagraph();
                case END -> diversions.pop().endParagraph();
                case OPEN, CLOSE -> {}
            }
        }
    }

    private CitedText out() {
        return diversions.isEmpty() ? current : diversions.element();
    }

    private void command(String name) throws IOException {
        switch (name) {
            case "begin" -> begin(input.name());
            case "end" -> end(input.name());
            case "documentclass" -> {
                input.name();
                current = new CitedText();
            }
            case "title", "Title", "subtitle", "icmltitle" -> divert(manuscript.title, argument());
            case "author", "Author", "icmlauthor" -> divert(bylines, Byline.markLines(argument()));
            case "abstract", "Abstract" -> divert(manuscript.abstractText, argument());
            case "footnote", "footnotetext" -> divert(footnotes, argument());
            case "input", "include", "subfile" -> include(input.fileName());
            case "import", "subimport" -> include(input.name() + "/" + input.name());
            case "nocite" ->
                input.names().stream().filter(key -> !key.equals("*")).forEach(manuscript::list);
            case "bibliography", "addbibresource" -> bibliography.nameLibraries(input.names());
            case "bibitem" -> current = bibliography.startItem();
            case "item", "par", "newblock" -> {
                input.option();
                endParagraph();
            }
            case "\\", "tabularnewline" -> endLine();
            case "(" -> input.skipMath(TexToken.command(")"));
            case "[" -> input.skipMath(TexToken.command("]"));
            case "iffalse" -> input.skipConditional();
            case "xspace" -> out().append(PUNCTUATION.contains(input.peek().text()) ? "" : " ");
            default -> otherCommand(name);
        }
    }

    private void otherCommand(String name) throws IOException {
        if (TexCommands.CITES.matcher(name).matches()) {
            cite(name.endsWith("s"));
        } else if (TexCommands.HEADINGS.contains(name)) {
            out().endParagraph();
            divert(out(), argument());
        } else if (TexCommands.SPACES.contains(name)) {
            out().append(" ");
        } else if (TexCommands.SILENT_ARGUMENTS.containsKey(name)) {
            bibliography.note(name, skipArguments(TexCommands.SILENT_ARGUMENTS.get(name)));
        } else if (!macros.define(name) && !macros.expand(name)) {
            out().append(symbol(name));
        }
    }

    private String symbol(String name) {
        if (!TexCommands.ACCENTS.contains(name)) {
            input.option();
            return TexText.plain("\\" + name + "{}");
        }
        List<TexToken> letter = input.argument();
        return TexText.plain(
                "\\" + name + "{" + (letter.isEmpty() ? "" : letter.getFirst().text()) + "}");
    }

    private String dash() {
        TexToken hyphen = TexToken.character('-');
        return !input.skip(hyphen) ? "-" : input.skip(hyphen) ? "—" : "–";
    }

    /** Some of biblatex's commands take one list of keys after another. */
    private void cite(boolean takesMany) {
        List<String> keys = new ArrayList<>(input.names());
        while (takesMany && (input.peek().kind() == Kind.OPEN || input.peek().is('['))) {
            keys.addAll(input.names());
        }
        if (!keys.isEmpty()) {
            out().cite("[" + String.join(", ", keys) + "]", keys);
        }
    }

    private void begin(String environment) throws FormatException {
        if (TexCommands.OPAQUE.contains(environment.replace("*", ""))) {
            skipEnvironment(environment);
            return;
        }
        endParagraph();
        input.option();
        skipArguments(TexCommands.TABLES.getOrDefault(
                environment, TexCommands.LAYOUT_ARGUMENTS.getOrDefault(environment, 0)));
        openTables += TexCommands.TABLES.containsKey(environment) ? 1 : 0;
        switch (environment) {
            case "document" -> current = manuscript.body;
            case "abstract" -> current = manuscript.abstractText;
            case "thebibliography" -> current = new CitedText();
            default -> {}
        }
    }

    private void end(String environment) {
        endParagraph();
        openTables -= TexCommands.TABLES.containsKey(environment) && openTables > 0 ? 1 : 0;
        if (environment.equals("abstract") || environment.equals("thebibliography")) {
            current = manuscript.body;
        }
    }

    private void endLine() {
        input.skip(TexToken.character('*'));
        input.option();
        out().append(" ");
        if (openTables > 0) {
            endParagraph();
        }
    }

    private void endParagraph() {
        if (openTables > 0 && diversions.isEmpty()) {
            current.endParagraphIfCited();
        } else {
            out().endParagraph();
        }
    }

    /** Macros are still expanded, since authors often have one that ends an equation. What is cited still counts. */
    private void skipEnvironment(String environment) throws FormatException {
        while (input.peek().kind() != Kind.END) {
            TexToken token = input.next();
            if (token.isCommand("end") && input.name().equals(environment)) {
                return;
            }
            if (token.kind() == Kind.COMMAND
                    && TexCommands.CITES.matcher(token.text()).matches()) {
                input.names().forEach(manuscript::list);
            } else if (token.kind() == Kind.COMMAND) {
                macros.expand(token.text());
            }
        }
        manuscript.warn("The environment '" + environment + "' never ends, so the text after it was not read");
    }

    /** Returns the characters of the last argument. */
    private String skipArguments(int count) {
        String last = "";
        for (int i = 0; i < count; i++) {
            last = input.name();
        }
        return last;
    }

    private List<TexToken> argument() {
        input.skipOptions();
        return input.argument();
    }

    private void divert(CitedText target, List<TexToken> tokens) throws FormatException {
        diversions.push(target);
        input.push(Stream.concat(tokens.stream(), Stream.of(TexToken.END)).toList());
    }

    private void include(String name) throws IOException {
        Optional<String> withSuffix = folder.locate(name + ".tex");
        Optional<String> file = withSuffix.isPresent() ? withSuffix : folder.locate(name);
        input.spend(INCLUDE_COST);
        if (file.isEmpty()) {
            manuscript.warnMissing(name, "Copy it there, and include the copy");
        } else if (input.isTooDeep() || input.isReading(file.get())) {
            manuscript.warn("'" + name + "' includes itself, and was read once");
        } else {
            byte[] content = folder.read(file.get());
            input.spend(content.length);
            open(file.get(), Text.decode(content));
        }
    }

    private void open(String file, String source) throws FormatException {
        List<TexToken> tokens;
        try {
            tokens = TexLexer.tokens(source);
        } catch (FormatException e) {
            throw new FormatException("in " + file + ", line " + e.line() + ", " + e.getMessage());
        }
        input.pushFile(file, tokens);
    }
}
