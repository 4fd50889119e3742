package org.ibid.core.topic;

import java.util.SplittableRandom;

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

    public static Assignments blank(int size) {
        return new Assignments(new char[size], new char[size], new char[size]);
    }

    /** Every variable drawn uniformly. A shard wraps a target around to fit the token's link. */
    public static Assignments random(TrainingData data, int topicCount, long seed) {
        Assignments drawn = blank(data.entryCount());
        SplittableRandom random = new SplittableRandom(seed);
        forEachEntry(data, (entry, ownerCount) -> {
            drawn.topics[entry] = (char) random.nextInt(topicCount);
            drawn.owners[entry] = (char) random.nextInt(ownerCount);
            drawn.targets[entry] = (char) random.nextInt();
        });
        return drawn;
    }

    void copy(int from, Assignments into, int at, int length) {
        System.arraycopy(topics, from, into.topics, at, length);
        System.arraycopy(owners, from, into.owners, at, length);
        System.arraycopy(targets, from, into.targets, at, length);
    }

    void requireFit(TrainingData data, int topicCount) {
        if (topics.length != data.entryCount()) {
            throw new IllegalArgumentException("The assignments belong to a corpus of another size");
        }
        forEachEntry(data, (entry, ownerCount) -> {
            if (topics[entry] >= topicCount || owners[entry] >= ownerCount) {
                throw new IllegalArgumentException("Token " + entry + " has a topic or an owner that does not exist");
            }
        });
    }

    private interface EntryVisitor {
        void visit(int entry, int ownerCount);
    }

    private static void forEachEntry(TrainingData data, EntryVisitor visitor) {
        for (int document = 0; document < data.documentCount(); document++) {
            for (int token = data.words().start(document); token < data.words().end(document); token++) {
                visitor.visit(token, data.owners().length(document));
            }
        }
        for (int link = 0; link < data.links().count(); link++) {
            visitor.visit(
                    data.tokenCount() + link, data.owners().length(data.links().documents()[link]));
        }
    }
}
