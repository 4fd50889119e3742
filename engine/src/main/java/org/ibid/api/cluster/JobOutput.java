package org.ibid.api.cluster;

import java.util.List;

/**
 * What a job wrote.
 *
 * @param works the works that were cut, the papers that were sharded, or the works whose related works were sought
 */
public record JobOutput(String folder, long works, List<String> warnings) {
    public JobOutput {
        warnings = List.copyOf(warnings);
    }
}
