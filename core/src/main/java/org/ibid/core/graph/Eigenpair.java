package org.ibid.core.graph;

/** The largest eigenvalue of a matrix, and its eigenvector of length 1. Both are zero for the zero matrix. */
public record Eigenpair(double value, double[] vector) {}
