package org.ibid.formats.fields;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** One record as its syntax gives it: text under names. */
public final class Fields {
    private final Vocabulary vocabulary;
    private final Map<String, String> values = new HashMap<>();

    private boolean commasMayListAuthors;

    public Fields(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    /** Sets the text under a name in its normal spelling, unless the text is blank or the name has some already. */
    public void put(String name, String text) {
        if (!text.isBlank()) {
            values.putIfAbsent(name, text.strip());
        }
    }

    /** Lets "Jane Doe, Karl Roe" be two authors. Otherwise it is one, like "Garcia Lopez, Ana Maria". */
    public void letCommasListAuthors() {
        commasMayListAuthors = true;
    }

    boolean commasMayListAuthors() {
        return commasMayListAuthors;
    }

    /** The text under the field's best name, or the empty string. */
    public String get(Field field) {
        for (String name : vocabulary.names(field)) {
            String text = values.get(name);
            if (text != null) {
                return text;
            }
        }
        return "";
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    /** The texts under all of the field's names, best first. */
    Stream<String> all(Field field) {
        return vocabulary.names(field).stream().flatMap(name -> Stream.ofNullable(values.get(name)));
    }
}
