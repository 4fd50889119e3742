package org.ibid.formats;

/** Receives what one document holds, in order and on the thread that reads it. */
public interface RecordSink {
    void record(SourceRecord record);

    /** Some input was lost: one record, or the rest of the document. */
    void problem(Problem problem);

    /** Nothing was lost, but the user should know: an export lacks its references, for instance. */
    default void advice(Problem advice) {}
}
