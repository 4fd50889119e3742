package org.ibid.engine.link;

import java.util.List;
import java.util.Map;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.literature.Person;
import org.ibid.engine.literature.Work;
import org.ibid.formats.Problem;

/**
 * What a set of records says once it is linked. Works and people are numbered in the {@linkplain String#compareTo
 * order} of their ids, and records in the order in which they were added.
 *
 * @param recordWorks for each record, the work that it describes
 * @param referenceWorks for each record, the work of each of its references in turn, or {@link #NO_WORK}; unlike a row
 *     of the corpus, a row may repeat a work or hold the record's own
 * @param workAliases the other names of works: {@linkplain Keys#identifier identifiers}, cite keys, and the ids that
 *     they would have with fewer records; no alias is also an id
 * @param personAliases the other names of people, in the same way
 * @param idleCorrections the corrections that could not be applied, each with the reason
 * @param warnings what the user should know about how the records were linked
 */
public record Linkage(
        Corpus corpus,
        List<Work> works,
        List<Person> people,
        int[] recordWorks,
        IntLists referenceWorks,
        Map<String, Integer> workAliases,
        Map<String, Integer> personAliases,
        List<Problem> idleCorrections,
        List<String> warnings) {
    /** Stands for a reference that says nothing about any work. */
    public static final int NO_WORK = -1;
}
