package org.ibid.api.source;

/**
 * A file, an archive or a download whose content the workspace keeps.
 *
 * @param name the absolute path of a file, or else a plain name
 * @param format the names of the formats in it, or {@link #CORRECTIONS}
 * @param records the number of records or corrections
 * @param problems the number of its parts that could not be read
 */
public record ImportedSource(String name, String format, long records, long problems) {
    /** The name of the generated sample. */
    public static final String SAMPLE = "fictional sample";

    /** The format of a file of corrections. */
    public static final String CORRECTIONS = "corrections";
}
