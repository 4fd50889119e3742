package org.ibid.formats;

import com.ibm.icu.text.CharsetDetector;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns bytes into text, and tidies it. Text is Unicode (UTF-8 or UTF-16) or else Windows-1252. */
public final class Text {
    /** The cause to give for a {@link CharacterCodingException}. */
    public static final String MIXED_ENCODINGS = "the text is not in one encoding throughout; save it as UTF-8";

    /** The confidence that ICU gives to UTF-16 on no evidence. */
    private static final int NO_EVIDENCE = 10;

    private static final int QUOTED_CHARS = 40;

    private Text() {}

    /** Reads a file of up to {@link Limits#RECORD_CHARS} bytes. */
    public static String read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return decode(in.readNBytes(Limits.RECORD_CHARS + 1));
        }
    }

    /** Decodes up to {@link Limits#RECORD_CHARS} bytes. */
    public static String decode(byte[] bytes) throws IOException {
        Limits.check(bytes.length, Limits.RECORD_CHARS, "bytes in one text", 0);
        try (Reader reader = reader(new ByteArrayInputStream(bytes), bytes)) {
            return reader.readAllAsString();
        } catch (CharacterCodingException _) {
            throw new FormatException(MIXED_ENCODINGS);
        }
    }

    static Reader reader(InputStream in, byte[] sample) throws IOException {
        String charset = Arrays.stream(new CharsetDetector().setText(sample).detectAll())
                .filter(match -> match.getName().startsWith("UTF") && match.getConfidence() > NO_EVIDENCE)
                .map(match -> match.getName())
                .findFirst()
                .orElse("windows-1252");
        return new InputStreamReader(
                BOMInputStream.builder()
                        .setInputStream(in)
                        .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                        .get(),
                Charset.forName(charset).newDecoder());
    }

    /** Trims the text, and turns each run of blank or control characters into one space. */
    public static String squeeze(String text) {
        char[] chars = text.toCharArray();
        int length = 0;
        for (char c : chars) {
            if (!isBlank(c)) {
                chars[length++] = c;
            } else if (length > 0 && chars[length - 1] != ' ') {
                chars[length++] = ' ';
            }
        }
        return new String(chars, 0, length > 0 && chars[length - 1] == ' ' ? length - 1 : length);
    }

    /** The start of the text in quotation marks, for a message. */
    public static String quote(String text) {
        String line = squeeze(text);
        return '"' + (line.length() > QUOTED_CHARS ? line.substring(0, QUOTED_CHARS) + "..." : line) + '"';
    }

    /** Whether a character is a space of any width, a line break or a control character. */
    public static boolean isBlank(char c) {
        return c <= ' ' || (c >= 0x7f && (c <= 0xa0 || c == 0xfeff || Character.isSpaceChar(c)));
    }
}
