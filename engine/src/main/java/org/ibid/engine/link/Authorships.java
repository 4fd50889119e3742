package org.ibid.engine.link;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.ibid.core.corpus.IntLists;

/** Every place in the byline of every work, numbered work by work. */
final class Authorships {
    private final List<Name> names = new ArrayList<>();
    private final List<List<Name>> variants = new ArrayList<>();
    private final IntArrayList works = new IntArrayList();
    private final IntArrayList starts = IntArrayList.of(0);

    /** Adds the authors of the next work. */
    void add(List<Byline.Author> byline) {
        for (Byline.Author author : byline) {
            names.add(author.name());
            variants.add(author.variants());
            works.add(starts.size() - 1);
        }
        starts.add(names.size());
    }

    int size() {
        return names.size();
    }

    Name name(int authorship) {
        return names.get(authorship);
    }

    /** How the descriptions of the work spell this author, if there are several. */
    List<Name> variants(int authorship) {
        return variants.get(authorship);
    }

    int work(int authorship) {
        return works.getInt(authorship);
    }

    /** Given a value for each authorship, those of each work. */
    IntLists byWork(int[] values) {
        return new IntLists(starts.toIntArray(), values);
    }

    int start(int work) {
        return starts.getInt(work);
    }

    int end(int work) {
        return starts.getInt(work + 1);
    }
}
