package org.ibid.core.graph;

import java.util.Locale;

/** An iteration stopped short of its tolerance, so it has no answer to give. */
public final class NotConvergedException extends RuntimeException {
    NotConvergedException(String what, int iterations, double residual) {
        super(String.format(
                Locale.ROOT, "%s did not converge: the residual was %.2g after %d steps.", what, residual, iterations));
    }
}
