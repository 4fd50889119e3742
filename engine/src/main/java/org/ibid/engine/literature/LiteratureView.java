package org.ibid.engine.literature;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.OptionalInt;
import java.util.zip.CRC32C;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;

/**
 * A literature as it would be had some papers never been imported, for tests that must not see them. Works and people
 * keep their numbers.
 *
 * <p>A hidden paper loses its abstract, its text and its references, and counts as a paper no more. A work that is then
 * not {@linkplain #isKnown known}, because no remaining paper is it or cites it, keeps nothing but its id.
 */
public final class LiteratureView implements Literature {
    private final Literature whole;
    private final Corpus corpus;

    private LiteratureView(Literature whole, BitSet papers) {
        this.whole = whole;
        Corpus all = whole.corpus();
        IntLists references = keepRows(all.references(), papers);
        BitSet known = (BitSet) papers.clone();
        Arrays.stream(references.values()).forEach(known::set);
        int[] years = new int[all.workCount()];
        Arrays.setAll(years, work -> known.get(work) ? all.year(work) : Corpus.UNKNOWN_YEAR);
        corpus = Corpus.of(references, keepRows(all.authors(), known), all.personCount(), years, papers);
    }

    /** Hides the papers of {@code year} and later, and those with no year. */
    public static Literature before(Literature whole, int year) {
        Corpus corpus = whole.corpus();
        BitSet hidden = new BitSet();
        corpus.papers().stream()
                .filter(paper -> corpus.year(paper) == Corpus.UNKNOWN_YEAR || corpus.year(paper) >= year)
                .forEach(hidden::set);
        return hiding(whole, hidden);
    }

    public static Literature hiding(Literature whole, BitSet hidden) {
        BitSet papers = (BitSet) whole.corpus().papers().clone();
        papers.andNot(hidden);
        return new LiteratureView(whole, papers);
    }

    private static IntLists keepRows(IntLists lists, BitSet rows) {
        var kept = new IntLists.Builder();
        for (int row = 0; row < lists.rowCount(); row++) {
            kept.addRow(rows.get(row) ? lists.row(row) : new int[0]);
        }
        return kept.build();
    }

    @Override
    public Corpus corpus() {
        return corpus;
    }

    @Override
    public String fingerprint() {
        var papers = new CRC32C();
        papers.update(corpus.papers().toByteArray());
        return whole.fingerprint() + "-" + HexFormat.of().toHexDigits((int) papers.getValue());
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
        return whole.findWork(id);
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
                .mapToLong(paper -> fullText(paper).linkedMentionCount())
                .sum();
    }
}
