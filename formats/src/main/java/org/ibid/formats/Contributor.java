package org.ibid.formats;

import java.util.List;

/**
 * An author as one source spells them. Text that the source lacks is empty.
 *
 * @param family the surname with its particles, or the whole name of a group
 * @param given given names or initials; initials are separated, as in "J. R."
 * @param identifiers such as {@code orcid:0000-0002-1825-0097}, {@code openalex:A123} or {@code scopus:456}
 * @param institutions the names of the institutions that this source gives for the author
 */
public record Contributor(String family, String given, List<String> identifiers, List<String> institutions) {
    public Contributor {
        identifiers = List.copyOf(identifiers);
        institutions = List.copyOf(institutions);
    }

    public static Contributor named(String family, String given) {
        return new Contributor(family, given, List.of(), List.of());
    }

    /** This name with what the source knows about its bearer. Empty and repeated values are left out. */
    public Contributor with(List<String> identifiers, List<String> institutions) {
        return new Contributor(family, given, distinct(identifiers), distinct(institutions));
    }

    private static List<String> distinct(List<String> values) {
        return values.stream().filter(value -> !value.isEmpty()).distinct().toList();
    }
}
