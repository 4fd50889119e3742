package org.ibid.engine.topic;

import java.util.List;
import org.ibid.core.corpus.IntLists;

/** Everything that training found, with the ids that carry it over to later states of the workspace. */
public interface ModelData extends ModelTables {
    ModelHeader header();

    /** The vocabulary, in alphabetical order. */
    List<String> words();

    List<String> workIds();

    List<String> personIds();

    /** What each work cites: the rows of {@link CountTable#CITATIONS}. */
    IntLists references();
}
