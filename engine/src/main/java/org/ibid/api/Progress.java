package org.ibid.api;

/** Receives the progress of a long job, which runs as one stage after another. */
@FunctionalInterface
public interface Progress {
    /** The total of a stage whose length is not known. */
    long UNKNOWN = -1;

    Progress NONE = (_, _) -> new Stage() {};

    /** Starts a stage of {@code total} steps, named for the user, such as "Reading". */
    Stage start(String name, long total);

    /** A running stage. Several threads may report to it at once. */
    interface Stage extends AutoCloseable {
        default void advance(long steps) {}

        /** Sets a short remark, such as the current fit. */
        default void remark(String text) {}

        @Override
        default void close() {}
    }
}
