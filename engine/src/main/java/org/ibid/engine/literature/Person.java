package org.ibid.engine.literature;

import java.util.List;

/** One person, under the fullest spelling of their name, with every institution that a source gave for them. */
public record Person(String id, String family, String given, List<String> institutions) {
    public Person {
        institutions = List.copyOf(institutions);
    }

    /** "Jane Doe". */
    public String name() {
        return given.isEmpty() ? family : given + " " + family;
    }

    /** "Doe, Jane". */
    public String invertedName() {
        return given.isEmpty() ? family : family + ", " + given;
    }
}
