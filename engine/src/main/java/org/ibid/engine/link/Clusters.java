package org.ibid.engine.link;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The descriptions that are so far known to be of one work. A cluster answers for each field with its most trusted
 * description that has the field, so a description that lacks one cannot bridge two works that differ in it.
 */
final class Clusters {
    private enum Field {
        USER_ID(description -> !description.userId().isEmpty()),
        DOI(description -> !description.publishedDoi().isEmpty()),
        HEADER(Description::isHeader),
        TITLE(description -> description.title().isTelling()),
        YEAR(Description::hasYear),
        VOLUME(description -> !description.volume().isEmpty()),
        PAGE(description -> !description.page().isEmpty());

        @SuppressWarnings("ImmutableEnumChecker") // The tests have no state.
        private final Predicate<Description> given;

        Field(Predicate<Description> given) {
            this.given = given;
        }
    }

    private static final List<Field> FIELDS = List.of(Field.values());
    private static final int ABSENT = Integer.MAX_VALUE;

    private final List<Description> descriptions;
    private final DisjointSets sets;

    /** For each root, the rank of the best description for each field. */
    private final int[] witnesses;

    Clusters(List<Description> descriptions) {
        this.descriptions = descriptions;
        this.sets = new DisjointSets(descriptions.size());
        this.witnesses = new int[descriptions.size() * FIELDS.size()];
        Arrays.setAll(witnesses, cell -> {
            int rank = cell / FIELDS.size();
            return FIELDS.get(cell % FIELDS.size()).given.test(descriptions.get(rank)) ? rank : ABSENT;
        });
    }

    /** The rank of the cluster's most trusted description. */
    int root(Description member) {
        return sets.root(member.rank());
    }

    int[] roots() {
        return sets.roots();
    }

    boolean together(Description one, Description other) {
        return root(one) == root(other);
    }

    void join(Description one, Description other) {
        int kept = Math.min(root(one), root(other)) * FIELDS.size();
        int merged = Math.max(root(one), root(other)) * FIELDS.size();
        for (int field = 0; field < FIELDS.size(); field++) {
            witnesses[kept + field] = Math.min(witnesses[kept + field], witnesses[merged + field]);
        }
        sets.join(one.rank(), other.rank());
    }

    /** By how many years the clusters differ, or 0 if that is not known. */
    int yearGap(Description one, Description other) {
        Description first = witness(one, Field.YEAR);
        Description second = witness(other, Field.YEAR);
        return first == null || second == null ? 0 : Math.abs(first.year() - second.year());
    }

    Agreement volumes(Description one, Description other) {
        return Agreement.ofNumbers(text(one, Field.VOLUME), text(other, Field.VOLUME));
    }

    Agreement pages(Description one, Description other) {
        return Agreement.ofNumbers(text(one, Field.PAGE), text(other, Field.PAGE));
    }

    boolean userIdsDiffer(Description one, Description other) {
        return differ(one, other, Field.USER_ID);
    }

    boolean doisDiffer(Description one, Description other) {
        return differ(one, other, Field.DOI);
    }

    /** Whether each cluster holds an imported paper. */
    boolean arePapers(Description one, Description other) {
        return witness(one, Field.HEADER) != null && witness(other, Field.HEADER) != null;
    }

    /** The cluster's title, if it has a telling one. */
    Title title(Description member) {
        Description witness = witness(member, Field.TITLE);
        return witness == null ? Title.NONE : witness.title();
    }

    private boolean differ(Description one, Description other, Field field) {
        String first = text(one, field);
        String second = text(other, field);
        return !first.isEmpty() && !second.isEmpty() && !first.equals(second);
    }

    private String text(Description member, Field field) {
        Description witness = witness(member, field);
        if (witness == null) {
            return "";
        }
        return switch (field) {
            case USER_ID -> witness.userId();
            case DOI -> witness.publishedDoi();
            case VOLUME -> witness.volume();
            case PAGE -> witness.page();
            case HEADER, TITLE, YEAR -> throw new IllegalArgumentException(field + " is not plain text");
        };
    }

    @SuppressWarnings("EnumOrdinal") // Indexes a flat table that is never stored.
    private @Nullable Description witness(Description member, Field field) {
        int rank = witnesses[root(member) * FIELDS.size() + field.ordinal()];
        return rank == ABSENT ? null : descriptions.get(rank);
    }
}
