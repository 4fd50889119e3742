package org.ibid.core.graph;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** A parameter lies where its method is not defined. The message gives the valid range. */
public final class OutOfRangeException extends IllegalArgumentException {
    private OutOfRangeException(String message) {
        super(message);
    }

    static void require(boolean valid, String message) {
        if (!valid) {
            throw new OutOfRangeException(message);
        }
    }

    /** Refuses a value at or above a limit. The limit is rounded down, so that all values below it as shown are valid. */
    static void requireBelow(double value, double limit, String messageBeforeLimit) {
        if (value >= limit) {
            BigDecimal shown = new BigDecimal(limit, new MathContext(4, RoundingMode.DOWN));
            throw new OutOfRangeException(messageBeforeLimit + shown.toPlainString() + ".");
        }
    }
}
