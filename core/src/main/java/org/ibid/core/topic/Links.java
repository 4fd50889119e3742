package org.ibid.core.topic;

import java.io.Serializable;
import org.ibid.core.corpus.IntLists;

/**
 * The citations of a corpus: one link for each mention, and one for each reference that has no mention.
 *
 * <p>A word in a link's window emits one of the link's targets as well. A word in several windows stays one word, and
 * such words are dealt in turn to the links that cover them. A link that gets no word is a token of its own, as in ALT.
 *
 * @param documents for each link, the citing document, in ascending order
 * @param targets for each link, what it can emit: the cited work for shared credit, its authors for sampled credit
 * @param targetCount one more than the highest possible target
 * @param windows for each link, its context within the citing document: empty in ALT, the whole document in CAT
 */
public record Links(int[] documents, IntLists targets, int targetCount, Spans windows) implements Serializable {
    public Links {
        if (targets.rowCount() != documents.length || windows.count() != documents.length) {
            throw new IllegalArgumentException("Each link needs a document, targets and a window");
        }
        TrainingData.requireChoices(targets, targetCount, "target");
        for (int link = 1; link < documents.length; link++) {
            if (documents[link] < documents[link - 1]) {
                throw new IllegalArgumentException("Links must be in the order of their documents");
            }
        }
    }

    /** No citations, as in LDA and ATM. */
    public static Links none() {
        return new Links(new int[0], IntLists.of(), 0, Spans.empty(0));
    }

    public int count() {
        return documents.length;
    }

    /** The first link of this document or of a later one, or {@link #count} if there is none. */
    int firstOf(int document) {
        int low = 0;
        int high = documents.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (documents[middle] < document) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
