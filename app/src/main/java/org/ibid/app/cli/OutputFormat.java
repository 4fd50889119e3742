package org.ibid.app.cli;

/** The values of {@code --format}. */
enum OutputFormat {
    TABLE,
    JSON,
    CSV,
    BIBTEX,
    RIS
}
