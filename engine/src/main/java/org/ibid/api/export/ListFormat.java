package org.ibid.api.export;

/** A file format for a list of works. Ibid imports each of them again. */
public enum ListFormat {
    CSV("csv", "text/csv"),
    BIBTEX("bib", "application/x-bibtex"),
    RIS("ris", "application/x-research-info-systems");

    private final String extension;
    private final String mediaType;

    ListFormat(String extension, String mediaType) {
        this.extension = extension;
        this.mediaType = mediaType;
    }

    /** The usual ending of a file's name, without the dot. */
    public String extension() {
        return extension;
    }

    public String mediaType() {
        return mediaType;
    }
}
