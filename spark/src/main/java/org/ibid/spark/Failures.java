package org.ibid.spark;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.ibid.api.IbidException;

/** Digs the cause of a failure out of Spark's exceptions, many of which are checked but undeclared. */
final class Failures {
    private Failures() {}

    static <T> T explained(String job, Callable<T> work) {
        try {
            return work.call();
        } catch (Exception e) {
            throw explain(job + " failed", e);
        }
    }

    /** Ibid's own error, from the driver or from an executor, or else the first line of the deepest cause. */
    static IbidException explain(String what, Exception failure) {
        Throwable cause = failure;
        while (!(cause instanceof IbidException) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof IbidException own) {
            return own;
        }
        String message = cause instanceof Exception
                ? Objects.requireNonNullElse(cause.getMessage(), cause.toString())
                : cause.toString();
        return new IbidException(what + ": " + message.lines().findFirst().orElse(""), failure);
    }
}
