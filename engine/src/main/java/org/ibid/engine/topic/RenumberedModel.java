package org.ibid.engine.topic;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.ibid.core.concurrent.Lazy;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.literature.Literature;

/**
 * A model of an earlier literature in the numbering of a later one. What is new has no counts, what has gone loses
 * them, and works or people that have been merged add theirs.
 */
final class RenumberedModel implements ModelTables {
    private final ModelData trained;
    private final Literature literature;
    private final Lazy<IntLists> formerWorks;
    private final Lazy<IntLists> formerPeople;

    RenumberedModel(ModelData trained, Literature literature) {
        this.trained = trained;
        this.literature = literature;
        Corpus corpus = literature.corpus();
        formerWorks = new Lazy<>(() -> formerNumbers(trained.workIds(), literature::findWork, corpus.workCount()));
        formerPeople =
                new Lazy<>(() -> formerNumbers(trained.personIds(), literature::findPerson, corpus.personCount()));
    }

    @Override
    public IntLists windows() {
        IntLists windows = trained.windows();
        IntLists former = formerWorks.get();
        var renumbered = new IntLists.Builder();
        for (int work = 0; work < former.rowCount(); work++) {
            renumbered.addRow(former.length(work) == 1 ? windows.row(former.value(former.start(work))) : new int[0]);
        }
        return renumbered.build();
    }

    @Override
    public TopicWeights counts(CountTable table) {
        TopicWeights counts = trained.counts(table);
        return switch (table) {
            case WORDS -> counts;
            case PAPERS, CITED_WORKS -> counts.sumRows(formerWorks.get());
            case WRITERS, CITED_PEOPLE, SELF_CITED_PEOPLE -> counts.sumRows(formerPeople.get());
            case CITATIONS -> counts.sumRows(formerCitations());
        };
    }

    /** For each present number, the numbers that it had in training. */
    private static IntLists formerNumbers(List<String> ids, Function<String, OptionalInt> find, int presentCount) {
        var present = new IntLists.Builder();
        for (String id : ids) {
            find.apply(id).ifPresent(present::add);
            present.endRow();
        }
        return present.build().transpose(presentCount);
    }

    private IntLists formerCitations() {
        IntLists before = trained.references();
        IntLists now = literature.corpus().references();
        IntLists present = formerWorks.get().transpose(before.rowCount());
        var citations = new IntLists.Builder();
        for (int paper = 0; paper < before.rowCount(); paper++) {
            for (int citation = before.start(paper); citation < before.end(paper); citation++) {
                int cited = before.value(citation);
                if (present.length(paper) > 0 && present.length(cited) > 0) {
                    int found = Citations.find(
                            now, present.value(present.start(paper)), present.value(present.start(cited)));
                    if (found >= 0) {
                        citations.add(found);
                    }
                }
                citations.endRow();
            }
        }
        return citations.build().transpose(now.valueCount());
    }
}
