package org.ibid.formats.input;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.ibid.formats.FormatException;
import org.ibid.formats.Problem;
import org.ibid.formats.Text;

/** Words a failure to read for the user. */
public final class Causes {
    private Causes() {}

    public static Problem problem(String source, IOException failure) {
        return failure instanceof FormatException known ? known.in(source) : new Problem(source, 0, cause(failure));
    }

    private static String cause(IOException failure) {
        return switch (failure) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case CharacterCodingException _ -> Text.MIXED_ENCODINGS;
            case EOFException _ -> "the file is cut short; copy or download it again";
            default -> Objects.requireNonNullElse(failure.getMessage(), "the file cannot be read");
        };
    }
}
