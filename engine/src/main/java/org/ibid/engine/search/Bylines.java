package org.ibid.engine.search;

import java.util.Arrays;
import java.util.StringJoiner;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.literature.Literature;

/** The words by which people recall a work apart from its title: its authors' family names and its year. */
final class Bylines {
    private final Corpus corpus;
    private final String[] families;

    Bylines(Literature literature) {
        corpus = literature.corpus();
        families = new String[corpus.personCount()];
        Arrays.setAll(families, person -> literature.person(person).family());
    }

    String family(int person) {
        return families[person];
    }

    String of(int work) {
        var byline = new StringJoiner(" ");
        for (int author : corpus.authors().row(work)) {
            byline.add(families[author]);
        }
        if (corpus.year(work) != Corpus.UNKNOWN_YEAR) {
            byline.add(Integer.toString(corpus.year(work)));
        }
        return byline.toString();
    }
}
