package org.ibid.engine.related;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.ibid.api.IbidException;
import org.ibid.formats.Text;
import org.ibid.formats.input.Causes;

/** Reads lists that users type into text files. */
public final class TextLists {
    private TextLists() {}

    /** The lines that are not blank, with single spaces between their words. */
    public static List<String> lines(Path file) {
        try {
            return Text.read(file)
                    .lines()
                    .map(Text::squeeze)
                    .filter(line -> !line.isEmpty())
                    .toList();
        } catch (IOException e) {
            throw new IbidException(Causes.problem(file.toString(), e).toString(), e);
        }
    }
}
