package org.ibid.bench.link;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.ibid.engine.link.Linkage;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;

/** Scores the merge of two exports on the papers whose DOI is in both. */
final class TwinScore {
    private TwinScore() {}

    static void print(List<Linked.Paper> first, List<Linked.Paper> second) {
        Linked linked = Linked.of(Stream.concat(first.stream(), second.stream()).toList());
        Map<Identifier, Integer> twins = new HashMap<>();
        for (int paper = 0; paper < second.size(); paper++) {
            for (Identifier doi : dois(second.get(paper).header())) {
                twins.put(doi, first.size() + paper);
            }
        }
        int shared = 0;
        int merged = 0;
        int references = 0;
        int paired = 0;
        for (int paper = 0; paper < first.size(); paper++) {
            for (Identifier doi : dois(first.get(paper).header())) {
                Integer twin = twins.remove(doi);
                if (twin != null) {
                    shared++;
                    merged += linked.work(paper) == linked.work(twin) ? 1 : 0;
                    references += first.get(paper).references().size();
                    paired += paired(linked.linkage(), paper, twin);
                }
            }
        }
        System.out.printf("%d of %d shared papers merged%n", merged, shared);
        System.out.printf(
                "References of the first file on a node that the twin cites: %.4f (%,d of %,d)%n",
                (double) paired / references, paired, references);
        System.out.println("The reverse order gives the same corpus: "
                + isSame(linked, linked.papers().reversed()));
        System.out.println("A repeated import gives the same corpus: "
                + isSame(
                        linked,
                        Stream.concat(linked.papers().stream(), second.stream()).toList()));
    }

    private static List<Identifier> dois(Entry entry) {
        return entry.identifiers().stream()
                .filter(identifier -> identifier.scheme() == Identifier.Scheme.DOI)
                .toList();
    }

    /** Each reference of the twin pairs with one at most, so merging too much cannot raise the count. */
    private static int paired(Linkage linkage, int paper, int twin) {
        Set<Integer> unpaired = new HashSet<>();
        for (int work : linkage.referenceWorks().row(twin)) {
            unpaired.add(work);
        }
        int paired = 0;
        for (int work : linkage.referenceWorks().row(paper)) {
            paired += work != Linkage.NO_WORK && unpaired.remove(work) ? 1 : 0;
        }
        return paired;
    }

    private static boolean isSame(Linked linked, List<Linked.Paper> papers) {
        Linkage one = linked.linkage();
        Linkage other = Linked.of(papers).linkage();
        return one.works().equals(other.works())
                && one.people().equals(other.people())
                && one.corpus().references().equals(other.corpus().references())
                && one.corpus().authors().equals(other.corpus().authors());
    }
}
