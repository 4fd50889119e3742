package org.ibid.core.graph;

/**
 * Solves (diag(c) − γS) x = b by conjugate gradients with the Jacobi preconditioner. Every kernel has this form. The
 * matrix must be positive definite, and then each step costs one product with S.
 */
final class ConjugateGradients {
    private static final int MOST_STEPS = 5000;

    private final Operator operator;
    private final double gamma;
    private final double[] shift;
    private final double[] diagonal;
    private final double[] x;
    private final double[] residual;
    private final double[] direction;
    private final double[] image;

    /**
     * Sets up one solve.
     *
     * @param shift c
     * @param diagonal the diagonal of the whole matrix
     * @param b which the solve overwrites
     */
    ConjugateGradients(Operator operator, double gamma, double[] shift, double[] diagonal, double[] b) {
        this.operator = operator;
        this.gamma = gamma;
        this.shift = shift;
        this.diagonal = diagonal;
        residual = b;
        x = new double[b.length];
        direction = new double[b.length];
        image = new double[b.length];
    }

    /** Iterates until ‖b − Mx‖ ≤ tolerance · ‖b‖. */
    Solution solve(double tolerance) {
        double norm = Math.sqrt(Blocks.dot(residual, residual));
        if (norm == 0) {
            return new Solution(x, 0, 0);
        }
        double energy = advance(0);
        double previous = Double.POSITIVE_INFINITY;
        for (int step = 1; ; step++) {
            turn(energy / previous);
            double curvature = applyMatrix();
            previous = energy;
            energy = advance(energy / curvature);
            double relative = Math.sqrt(Blocks.dot(residual, residual)) / norm;
            if (curvature > 0 && relative <= tolerance) {
                return new Solution(x, step, relative);
            }
            if (!(curvature > 0) || step == MOST_STEPS) {
                throw new NotConvergedException("The solve", step, relative);
            }
        }
    }

    /** Sets the direction to the preconditioned residual plus some of the old direction. */
    private void turn(double memory) {
        Blocks.sum(x.length, (from, to) -> {
            for (int i = from; i < to; i++) {
                direction[i] = residual[i] / diagonal[i] + memory * direction[i];
            }
            return 0;
        });
    }

    /** Sets the image to M times the direction, and returns their dot product. */
    private double applyMatrix() {
        operator.multiply(direction, image);
        return Blocks.sum(x.length, (from, to) -> {
            double sum = 0;
            for (int i = from; i < to; i++) {
                image[i] = shift[i] * direction[i] - gamma * image[i];
                sum += image[i] * direction[i];
            }
            return sum;
        });
    }

    /** Moves along the direction, and returns the new residual's product with its preconditioned self. */
    private double advance(double length) {
        return Blocks.sum(x.length, (from, to) -> {
            double sum = 0;
            for (int i = from; i < to; i++) {
                x[i] += length * direction[i];
                residual[i] -= length * image[i];
                sum += residual[i] * residual[i] / diagonal[i];
            }
            return sum;
        });
    }
}
