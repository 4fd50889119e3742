package org.ibid.engine.literature;

import java.util.Arrays;
import java.util.OptionalInt;
import org.ibid.api.PersonSummary;
import org.ibid.api.WorkSummary;
import org.ibid.core.corpus.Corpus;

/**
 * One state of the linked workspace. It never changes, and any number of threads may read it.
 *
 * <p>Works and people are numbered in the order of their ids, so to break a tie by number is to break it by id. The
 * numbers hold for this state only: what outlives it refers to ids.
 */
public interface Literature {
    Corpus corpus();

    /** Equal for two states with the same records and corrections. */
    String fingerprint();

    Work work(int work);

    Person person(int person);

    /** The work with this id or with this other name, such as a DOI or an id that it had before a merge. */
    OptionalInt findWork(String id);

    OptionalInt findPerson(String id);

    /** Empty where the work has none. */
    String abstractText(int work);

    /** Empty where the work has none. */
    FullText fullText(int work);

    /** The number of markers that lead to a work. */
    long mentionCount();

    /** Whether a work is a paper or is cited by one. In a {@link LiteratureView} the others are no candidates. */
    default boolean isKnown(int work) {
        return corpus().isPaper(work) || corpus().citers().length(work) > 0;
    }

    default WorkSummary workSummary(int work) {
        Work details = work(work);
        int year = corpus().year(work);
        return new WorkSummary(
                details.id(),
                details.title(),
                Arrays.stream(corpus().authors().row(work))
                        .mapToObj(author -> person(author).invertedName())
                        .toList(),
                year == Corpus.UNKNOWN_YEAR ? null : year,
                details.venue(),
                details.doi(),
                corpus().citers().length(work));
    }

    default PersonSummary personSummary(int person) {
        Person details = person(person);
        return new PersonSummary(details.id(), details.name());
    }
}
