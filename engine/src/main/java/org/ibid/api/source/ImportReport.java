package org.ibid.api.source;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;

/**
 * What an import read, and what the workspace holds after it.
 *
 * @param filesRead the files and members of archives that gave records
 * @param filesSkipped the files and members of archives that gave none
 * @param filesUnchanged the files that the workspace held already, and that were not read again
 * @param filesReplaced the files that had changed, and whose old records are gone
 * @param problems the input that could not be used, with the first 1,000 causes for each file
 * @param advice remarks on input of which nothing was lost, such as an export without references
 */
public record ImportReport(
        int filesRead,
        int filesSkipped,
        int filesUnchanged,
        int filesReplaced,
        long recordsRead,
        long problemCount,
        List<Notice> problems,
        List<Notice> advice,
        @JsonUnwrapped Holdings holdings) {
    public ImportReport {
        problems = List.copyOf(problems);
        advice = List.copyOf(advice);
    }

    /** Whether none of the input could be used. */
    public boolean failed() {
        return filesRead + filesUnchanged == 0;
    }
}
