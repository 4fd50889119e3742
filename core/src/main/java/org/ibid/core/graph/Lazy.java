package org.ibid.core.graph;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value computed once, by the first thread that asks. */
final class Lazy<T> {
    private final Supplier<T> maker;
    private @Nullable T value;

    Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    synchronized T get() {
        if (value == null) {
            value = maker.get();
        }
        return value;
    }
}
