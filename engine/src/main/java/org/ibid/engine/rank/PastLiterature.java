package org.ibid.engine.rank;

import java.util.BitSet;
import java.util.OptionalInt;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.literature.FullText;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.Person;
import org.ibid.engine.literature.Work;

/**
 * A literature as it would be with only some of its papers imported. Numbers stay as they were, and a work that these
 * papers do not reach is blank: it has no title, authors, year or links.
 */
final class PastLiterature implements Literature {
    private final Literature whole;
    private final BitSet known;
    private final Corpus corpus;

    PastLiterature(Literature whole, BitSet papers) {
        this.whole = whole;
        Corpus all = whole.corpus();
        IntLists references = keepRows(all.references(), papers);
        known = (BitSet) papers.clone();
        for (int cited : references.values()) {
            known.set(cited);
        }
        int[] years = new int[all.workCount()];
        known.stream().forEach(work -> years[work] = all.year(work));
        corpus = Corpus.of(references, keepRows(all.authors(), known), all.personCount(), years, papers);
    }

    private static IntLists keepRows(IntLists lists, BitSet rows) {
        var kept = new IntLists.Builder();
        for (int row = 0; row < lists.rowCount(); row++) {
            kept.addRow(rows.get(row) ? lists.row(row) : new int[0]);
        }
        return kept.build();
    }

    boolean isKnown(int work) {
        return known.get(work);
    }

    @Override
    public Corpus corpus() {
        return corpus;
    }

    @Override
    public String fingerprint() {
        return whole.fingerprint() + "-" + Integer.toHexString(corpus.papers().hashCode());
    }

    @Override
    public Work work(int work) {
        Work details = whole.work(work);
        return isKnown(work) ? details : new Work(details.id(), "", "", "", "", "");
    }

    @Override
    public Person person(int person) {
        return whole.person(person);
    }

    @Override
    public OptionalInt findWork(String id) {
        return whole.findWork(id).stream().filter(this::isKnown).findFirst();
    }

    @Override
    public OptionalInt findPerson(String id) {
        return whole.findPerson(id);
    }

    @Override
    public String abstractText(int work) {
        return corpus.isPaper(work) ? whole.abstractText(work) : "";
    }

    @Override
    public FullText fullText(int work) {
        return corpus.isPaper(work) ? whole.fullText(work) : FullText.EMPTY;
    }

    @Override
    public long mentionCount() {
        return corpus.papers().stream()
                .mapToLong(paper -> fullText(paper).mentions().stream()
                        .filter(mention -> mention.work() != FullText.Mention.UNLINKED)
                        .count())
                .sum();
    }
}
