package org.ibid.engine.link;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ibid.engine.link.NameTable.Form;

/** Decides which authorships are one person: by their identifiers first, and then within each family name. */
final class PersonMatcher {
    /** Only this many co-authors on each side count, so a byline of thousands costs no more for each name. */
    private static final int NEIGHBOURS = 10;

    private final Authorships authorships;
    private final NameTable names;
    private final DisjointSets people;

    PersonMatcher(Authorships authorships, NameTable names) {
        this.authorships = authorships;
        this.names = names;
        this.people = new DisjointSets(authorships.size());
    }

    /** A label for each authorship, equal for those of one person. */
    int[] match() {
        joinByIdentifiers();
        for (List<Form> family : names.families()) {
            new Family(authorships, people, this::coauthors).match(family);
        }
        return people.roots();
    }

    /** An identifier that a source put on the wrong author joins nothing. */
    private void joinByIdentifiers() {
        Map<String, IntList> bearers = new HashMap<>();
        for (int authorship = 0; authorship < authorships.size(); authorship++) {
            for (String identifier : authorships.name(authorship).spelling().identifiers()) {
                join(authorship, bearers.computeIfAbsent(identifier, _ -> new IntArrayList(1)));
            }
        }
    }

    private void join(int authorship, IntList bearers) {
        Name name = authorships.name(authorship);
        for (int i = 0; i < bearers.size(); i++) {
            int bearer = bearers.getInt(i);
            Name other = authorships.name(bearer);
            boolean related = name.resembles(other)
                    || (!name.given().isEmpty()
                            && name.given().initial() == other.given().initial());
            if (related && authorships.work(bearer) != authorships.work(authorship)) {
                people.join(bearer, authorship);
                return;
            }
        }
        if (bearers.size() < NEIGHBOURS) {
            bearers.add(authorship);
        }
    }

    /** The signatures of the nearest co-authors and of the last, who often heads the group. */
    private LongList coauthors(int authorship) {
        int work = authorships.work(authorship);
        int last = authorships.end(work) - 1;
        LongList signatures = new LongArrayList();
        for (int other = Math.max(authorships.start(work), authorship - NEIGHBOURS); other <= last; other++) {
            if (other > authorship + NEIGHBOURS) {
                other = last;
            }
            Form form = names.formOf(other);
            if (form.signature != 0
                    && !form.name.family().equals(names.formOf(authorship).name.family())) {
                signatures.add(form.signature);
            }
        }
        return signatures;
    }
}
