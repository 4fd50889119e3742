package org.ibid.formats.bibtex;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;

/** Converts between plain Unicode text and the little TeX that bibliographies use. */
public final class TexText {
    private static final String ACCENTS = "`'^~=u.\"rHvdckb";
    private static final String COMBINING =
            "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328\u0331";
    private static final String ESCAPED = "&%$#_{}";
    private static final Map<String, String> SYMBOLS = pairs("""
            ss ß ae æ AE Æ oe œ OE Œ o ø O Ø aa å AA Å l ł L Ł i ı j ȷ dj đ DJ Đ dh ð DH Ð th þ TH Þ ng ŋ
            alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ mu μ
            nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω
            Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω ell ℓ
            times × pm ± leq ≤ le ≤ geq ≥ ge ≥ approx ≈ sim ∼ infty ∞ cdot · to → rightarrow → ldots … dots …
            textendash – textemdash — textquotesingle ' textquoteleft ‘ textquoteright ’ textquotedbl " S §
            textquotedblleft “ textquotedblright ” textless < textgreater > textbar | textbackslash \\ backslash \\
            textasciitilde ~ textasciicircum ^ textunderscore _ textbraceleft { textbraceright } textdegree °
            textasciigrave ` textregistered ® texttrademark ™ copyright © textcopyright © TeX TeX LaTeX LaTeX BibTeX BibTeX
            """);

    private final String tex;
    private final boolean hasMath;
    private final StringBuilder text = new StringBuilder();
    private int place;
    /** A combining mark that waits for its letter, or 0. */
    private char accent;

    private TexText(String tex) {
        this.tex = tex;
        // Scopus leaves prices unescaped, so a lone dollar sign is text.
        hasMath = tex.replace("\\$", "").chars().filter(c -> c == '$').count() % 2 == 0;
    }

    /** The text without braces and commands. An unknown command is dropped, and its argument stays. */
    public static String plain(String tex) {
        var reader = new TexText(tex);
        while (reader.place < tex.length()) {
            reader.next();
        }
        return Normalizer.normalize(reader.text, Normalizer.Form.NFC);
    }

    /** TeX that prints the text, and whose braces balance whatever the text holds. */
    static String escape(String text) {
        var tex = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            tex.append(
                    switch (c) {
                        case '\\' -> "\\textbackslash{}";
                        case '{' -> "\\textbraceleft{}";
                        case '}' -> "\\textbraceright{}";
                        case '~' -> "\\textasciitilde{}";
                        case '^' -> "\\textasciicircum{}";
                        case '-', '`', '\'' -> i > 0 && text.charAt(i - 1) == c ? "{}" + c : c;
                        default -> ESCAPED.indexOf(c) >= 0 ? "\\" + c : c;
                    });
        }
        return tex.toString();
    }

    private void next() {
        char c = tex.charAt(place++);
        switch (c) {
            case '\\' -> command();
            case '{', '}' -> {}
            case '$' -> append(hasMath ? "" : "$");
            case '~' -> append(" ");
            case '-' -> append(skip("--") ? "—" : skip("-") ? "–" : "-");
            case '`' -> append(skip("`") ? "“" : "`");
            case '\'' -> append(skip("'") ? "”" : "'");
            default -> append(c);
        }
    }

    private void command() {
        int start = place;
        while (place < tex.length() && isAsciiLetter(tex.charAt(place))) {
            place++;
        }
        boolean word = place > start;
        place = word ? place : Math.min(place + 1, tex.length());
        String name = tex.substring(start, place);
        int mark = name.length() == 1 ? ACCENTS.indexOf(name) : -1;
        if (word || mark >= 0) {
            skip(" ");
        }
        if (mark >= 0) {
            accent = skip("{}") ? 0 : COMBINING.charAt(mark);
        } else if (word) {
            append(accent != 0 && (name.equals("i") || name.equals("j")) ? name : SYMBOLS.getOrDefault(name, ""));
        } else {
            append(ESCAPED.contains(name) ? name : " ,;\\\n".contains(name) ? " " : "");
        }
    }

    private boolean skip(String expected) {
        boolean found = tex.startsWith(expected, place);
        place += found ? expected.length() : 0;
        return found;
    }

    private void append(String chars) {
        chars.chars().forEach(c -> append((char) c));
    }

    private void append(char c) {
        text.append(c);
        if (accent != 0) {
            text.append(accent);
            accent = 0;
        }
    }

    private static boolean isAsciiLetter(char c) {
        return c < 0x80 && Character.isLetter(c);
    }

    private static Map<String, String> pairs(String table) {
        String[] words = table.strip().split("\\s", -1);
        Map<String, String> pairs = new HashMap<>();
        for (int i = 0; i < words.length; i += 2) {
            pairs.put(words[i], words[i + 1]);
        }
        return Map.copyOf(pairs);
    }
}
