package org.ibid.engine.topic;

import org.ibid.core.corpus.IntLists;

/** The parts of a model that are numbered as a literature is. A part may be read or made on each request. */
public interface ModelTables {
    /** For each work, three char offsets a mention: the start of its marker, and the start and end of its window. */
    IntLists windows();

    TopicWeights counts(CountTable table);
}
