package org.ibid.spark;

/** A job on the shards failed, so some may be ahead of others or gone, and all must go back to a checkpoint. */
final class LostShardException extends RuntimeException {
    LostShardException(Exception cause) {
        super(cause);
    }
}
