package org.ibid.core.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the leading eigenpair of a positive semidefinite matrix with no negative entry, by restarted Lanczos iteration.
 * Where the leading eigenvalue is repeated, the answer is the power method's from the same start, reached in far fewer
 * products.
 */
final class Lanczos {
    private static final int BASIS = 16;
    private static final int MOST_RESTARTS = 500;

    /** Raises the small matrix to the power 2⁵⁰, which tells apart any eigenvalues that doubles can. */
    private static final int SQUARINGS = 50;

    private Lanczos() {}

    /** Iterates from a start in the matrix's range until ‖Sv − λv‖ ≤ tolerance · λ. */
    static Eigenpair leading(Operator operator, double[] start, double tolerance) {
        double[] vector = start.clone();
        if (normalize(vector) == 0) {
            return new Eigenpair(0, vector);
        }
        double[] image = new double[vector.length];
        for (int restart = 0; ; restart++) {
            operator.multiply(vector, image);
            double value = Blocks.dot(vector, image);
            addMultiple(-value, vector, image);
            double residual = Math.sqrt(Blocks.dot(image, image)) / value;
            if (residual <= tolerance) {
                return new Eigenpair(value, vector);
            }
            if (restart == MOST_RESTARTS) {
                throw new NotConvergedException("The leading eigenvector", restart * BASIS, residual);
            }
            vector = improve(operator, vector, tolerance * value / 2);
        }
    }

    /** The best vector in the Krylov space of a unit vector. */
    private static double[] improve(Operator operator, double[] start, double negligible) {
        List<double[]> basis = new ArrayList<>(List.of(start));
        double[][] projected = new double[BASIS][BASIS];
        for (int step = 0; ; step++) {
            double[] next = new double[start.length];
            operator.multiply(basis.get(step), next);
            projected[step][step] = Blocks.dot(basis.get(step), next);
            for (double[] earlier : basis.reversed()) {
                addMultiple(-Blocks.dot(earlier, next), earlier, next);
            }
            double length = normalize(next);
            if (length <= negligible || basis.size() == BASIS) {
                break;
            }
            projected[step][step + 1] = length;
            projected[step + 1][step] = length;
            basis.add(next);
        }
        double[] coefficients = leadingOfSmall(projected);
        double[] best = new double[start.length];
        for (int step = 0; step < basis.size(); step++) {
            addMultiple(coefficients[step], basis.get(step), best);
        }
        normalize(best);
        return best;
    }

    /** The first row of a high power of a small symmetric matrix, which is a multiple of its leading eigenvector. */
    private static double[] leadingOfSmall(double[][] matrix) {
        double[][] power = matrix;
        for (int squaring = 0; squaring < SQUARINGS; squaring++) {
            double trace = 0;
            for (int i = 0; i < BASIS; i++) {
                trace += power[i][i];
            }
            double[][] square = new double[BASIS][BASIS];
            for (int i = 0; i < BASIS; i++) {
                for (int k = 0; k < BASIS; k++) {
                    double factor = power[i][k] / (trace * trace);
                    for (int j = 0; j < BASIS; j++) {
                        square[i][j] += factor * power[k][j];
                    }
                }
            }
            power = square;
        }
        return power[0];
    }

    private static void addMultiple(double factor, double[] x, double[] sum) {
        for (int i = 0; i < x.length; i++) {
            sum[i] += factor * x[i];
        }
    }

    /** Scales a vector that is not zero to length 1, and returns its old length. */
    private static double normalize(double[] x) {
        double length = Math.sqrt(Blocks.dot(x, x));
        if (length > 0) {
            Arrays.setAll(x, i -> x[i] / length);
        }
        return length;
    }
}
