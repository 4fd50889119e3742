package org.ibid.core.graph;

/** A symmetric matrix, known only by what it does to a vector. */
@FunctionalInterface
interface Operator {
    void multiply(double[] x, double[] product);
}
