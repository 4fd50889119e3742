package org.ibid.core.topic;

/**
 * The hidden variables. Each array has an entry for every token, by position, and then one for every link, which
 * counts only while the link is a token of its own.
 *
 * @param topics the topic z
 * @param owners the owner x, as an index into the document's owners
 * @param targets the cited work or author c, as an index into the targets of the token's link
 */
public record Assignments(char[] topics, char[] owners, char[] targets) {
    public Assignments {
        if (owners.length != topics.length || targets.length != topics.length) {
            throw new IllegalArgumentException("Each token needs a topic, an owner and a target");
        }
    }

    static Assignments blank(int size) {
        return new Assignments(new char[size], new char[size], new char[size]);
    }
}
