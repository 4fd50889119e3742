package org.ibid.engine.link;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.HexFormat;

/**
 * 64-bit hashes that are the same on every machine and in every run. Among ten million values, the chance that any two
 * share a hash is three in a million.
 */
final class Fingerprint {
    private static final long FNV_OFFSET = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private Fingerprint() {}

    static long of(String text) {
        return of(0, text);
    }

    /** Extends a hash with some text. A plain number is no hash: one more in it would cancel one less in the last letter. */
    static long of(long hash, String text) {
        long state = FNV_OFFSET;
        for (int i = 0; i < text.length(); i++) {
            state = (state ^ text.charAt(i)) * FNV_PRIME;
        }
        return of(hash, state);
    }

    /** Extends a hash with a number. */
    static long of(long hash, long value) {
        return HashCommon.murmurHash3(hash * FNV_PRIME + value + 1);
    }

    /** Six hexadecimal digits, to tell apart ids that read alike. */
    static String tag(long hash) {
        return HexFormat.of().toHexDigits(hash, 6);
    }
}
