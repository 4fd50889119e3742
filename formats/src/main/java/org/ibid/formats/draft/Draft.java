package org.ibid.formats.draft;

import java.util.List;
import org.ibid.formats.SourceRecord;

/**
 * A manuscript as it was read.
 *
 * @param warnings what its author should know was left out, such as a missing file or an unknown cite key
 */
public record Draft(SourceRecord record, List<String> warnings) {
    public Draft {
        warnings = List.copyOf(warnings);
    }
}
