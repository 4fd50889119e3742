package org.ibid.api.draft;

/**
 * A conflict of interest that was found, or a check that could not be made.
 *
 * @param evidence the joint work, the shared institution, or the data that is missing
 */
public record Conflict(Kind kind, Status status, String evidence) {
    /** What was checked. */
    public enum Kind {
        COAUTHOR,
        INSTITUTION,
        BLOCKED
    }

    /** The outcome of the check. */
    public enum Status {
        FOUND,
        UNKNOWN
    }

    /** One line for people to read. */
    public String describe() {
        return (status == Status.FOUND ? "CONFLICT: " : "unknown: ") + evidence;
    }
}
