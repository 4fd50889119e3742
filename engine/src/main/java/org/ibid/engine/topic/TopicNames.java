package org.ibid.engine.topic;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ibid.api.IbidException;
import org.ibid.engine.disk.ArrayFile;
import org.ibid.engine.disk.DamagedFileException;

/** The names that the user gave to topics. They belong to one model, since training again gives other topics. */
final class TopicNames {
    private static final String KIND = "topic names";
    private static final int VERSION = 1;

    private TopicNames() {}

    static Map<Integer, String> read(Path path, ModelHeader model) throws IOException {
        Map<Integer, String> names = new TreeMap<>();
        if (!Files.exists(path)) {
            return names;
        }
        try {
            ArrayFile file = ArrayFile.open(path, KIND, VERSION);
            if (file.strings("words").equals(model.wordsAsText())) {
                int[] topics = file.ints("topics");
                for (int index = 0; index < topics.length; index++) {
                    names.put(topics[index], file.strings("names").get(index));
                }
            }
            return names;
        } catch (DamagedFileException e) {
            throw new IbidException(e.getMessage() + " Delete it, and the topics go by their words again.", e);
        }
    }

    static void write(Path path, ModelHeader model, Map<Integer, String> names) throws IOException {
        ArrayFile.write(path, KIND, VERSION, out -> {
            out.strings("words", model.wordsAsText());
            out.ints(
                    "topics",
                    names.keySet().stream().mapToInt(Integer::intValue).toArray());
            out.strings("names", List.copyOf(names.values()));
        });
    }
}
