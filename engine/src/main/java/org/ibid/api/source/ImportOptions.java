package org.ibid.api.source;

import java.net.URI;
import org.ibid.api.InvalidOptionException;
import org.jspecify.annotations.Nullable;

/**
 * How to read files.
 *
 * @param grobid the GROBID server that turns PDFs into text; without one, PDFs are skipped and nothing is sent anywhere
 */
public record ImportOptions(@Nullable URI grobid) {
    public ImportOptions {
        InvalidOptionException.require(
                grobid == null
                        || (grobid.getHost() != null
                                && String.valueOf(grobid.getScheme()).matches("(?i)https?")),
                "--grobid takes an address such as http://localhost:8070.");
    }

    public static ImportOptions defaults() {
        return new ImportOptions(null);
    }
}
