package org.ibid.core.topic;

/**
 * Logarithms to base 2 in 16 bits, of which eight follow the point. A vector holds twice as many of them as of floats,
 * and a product of weights becomes a sum. Each stands for its weight to within 0.2%, or 0.4% for a count
 * that has lost its low bits.
 */
final class Logs {
    static final int FRACTION_BITS = 8;
    static final int MANTISSA_BITS = 23;
    static final int MANTISSA = (1 << MANTISSA_BITS) - 1;
    static final int BITS_OF_ONE = Float.floatToRawIntBits(1);

    /** With a constant of −551, the cubic that comes nearest to 256 · log₂ between 1 and 2. */
    static final float LINEAR = 779.52576f;

    static final float SQUARE = -268.746f;
    static final float CUBE = 40.38507f;

    /** Adding 1.5 · 2²³ rounds a float to a whole number, in its low bits. The rest undoes the exponent's bias. */
    static final float CONSTANT = 0x1.8p23f - 551 - (Float.MAX_EXPONENT << FRACTION_BITS);

    /** A count loses so many low bits as a float, which leaves it exact up to 1,024. */
    static final int DROPPED_BITS = 14;

    private Logs() {}

    /** A count's exponent and leading digits. They are few enough to index a table, and its logarithm needs no more. */
    static int leadingBits(int count) {
        return Float.floatToRawIntBits(count) >>> DROPPED_BITS;
    }

    /** The count that some {@link #leadingBits} stand for. */
    static float count(int leadingBits) {
        return Float.intBitsToFloat(leadingBits << DROPPED_BITS);
    }

    /** The logarithm of a weight. That of zero is −127. */
    static short of(float weight) {
        int bits = Float.floatToRawIntBits(weight);
        float mantissa = Float.intBitsToFloat((bits & MANTISSA) | BITS_OF_ONE);
        float fraction = ((mantissa * CUBE + SQUARE) * mantissa + LINEAR) * mantissa + CONSTANT;
        return (short) ((bits >> MANTISSA_BITS << FRACTION_BITS) + Float.floatToRawIntBits(fraction));
    }
}
