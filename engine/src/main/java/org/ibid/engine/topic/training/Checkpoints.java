package org.ibid.engine.topic.training;

import java.util.Optional;
import java.util.function.Supplier;

/** Where a run keeps its latest checkpoint. */
interface Checkpoints {
    /** Keeps nothing. */
    Checkpoints NONE = new Checkpoints() {};

    default Optional<Checkpoint> latest() {
        return Optional.empty();
    }

    /** Saves the checkpoint if one is due. */
    default void offer(Supplier<Checkpoint> checkpoint) {}
}
