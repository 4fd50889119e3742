package org.ibid.engine.topic.training;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import org.ibid.api.topic.TrainOptions;

/**
 * Says what happens after which sweep, and when a run ends. It depends on the sweep and the fits alone, so a resumed run
 * follows the path of an unbroken one, and asking for the sweeps that a run took gives its model again.
 */
public final class Schedule {
    private static final int CHECK_INTERVAL = 10;
    private static final int FIRST_WINDOW_UPDATE = 25;
    private static final int MOST_SAMPLES = 10;
    private static final int SWEEPS_PER_SAMPLE = 20;
    private static final int WIDEST_SPACING = 10;
    private static final int SWEEPS_PER_SPACING = 80;
    private static final int FEWEST_SWEEPS = 50;
    private static final int MOST_SWEEPS = 1000;

    /** A small corpus has a noisy fit and cheap sweeps, so it goes on for this many draws or a fifth of the most sweeps. */
    private static final long FEWEST_DRAWS = 100_000_000;

    /** The fit has stopped improving when the last quarter of the run raised it by less than this part. */
    private static final double LEAST_GAIN = 0.003;

    private final int fewestSweeps;
    private final DoubleArrayList fits;
    private int end;

    /** @param iterations a number of sweeps, or {@link TrainOptions#AUTOMATIC} */
    public Schedule(int iterations, long tokens) {
        this(iterations, tokens, new double[0]);
    }

    /** Goes on from an earlier schedule's {@link #end} and {@link #fits}. */
    public Schedule(int end, long tokens, double[] fits) {
        this.end = end;
        this.fits = new DoubleArrayList(fits);
        fewestSweeps = Math.clamp(FEWEST_DRAWS / Math.max(1, tokens), FEWEST_SWEEPS, MOST_SWEEPS / 5);
    }

    /** The last sweep, or {@link TrainOptions#AUTOMATIC} while the fit is still improving. */
    public int end() {
        return end;
    }

    public double[] fits() {
        return fits.toDoubleArray();
    }

    public boolean isOver(int sweep) {
        return end != TrainOptions.AUTOMATIC && sweep >= end;
    }

    /** Whether the priors are learned and the fit is {@linkplain #record recorded} after a sweep. */
    public boolean checksFit(int sweep) {
        return sweep % CHECK_INTERVAL == 0;
    }

    /** Takes the fit after a sweep. Once it has stopped improving, the run goes on just long enough to be averaged. */
    public void record(int sweep, double fit) {
        fits.add(fit);
        if (end == TrainOptions.AUTOMATIC
                && sweep >= fewestSweeps
                && (gain() < LEAST_GAIN || endAfter(sweep) >= MOST_SWEEPS)) {
            end = endAfter(sweep);
        }
    }

    /** Discounts a jump in the fit that comes from new windows, which change what is being explained. */
    public void discount(double jump) {
        fits.replaceAll((double fit) -> fit + jump);
    }

    /** The last sweep or else a guess at it, from gains that fall about as one over the square of the sweeps. */
    public int expectedEnd(int sweep) {
        if (end != TrainOptions.AUTOMATIC) {
            return end;
        }
        double expected =
                sweep < FEWEST_SWEEPS ? MOST_SWEEPS / 5.0 : sweep * Math.sqrt(Math.max(1, gain() / LEAST_GAIN));
        return Math.min(MOST_SWEEPS, endAfter((int) Math.max(expected, fewestSweeps)));
    }

    /** Whether the counts after a sweep go into the model's average. */
    public boolean samplesCounts(int sweep) {
        return end != TrainOptions.AUTOMATIC && isSampleFor(end, sweep);
    }

    /** Whether the sentences' topics after a sweep go into the average for the next update of dynamic windows. */
    public boolean samplesSentences(int sweep) {
        return isSampleFor(nextWindowUpdate(sweep), sweep);
    }

    /** Windows are updated after sweeps 25, 50, 100 and so on, so that the chain has ever longer to settle. */
    public boolean updatesWindows(int sweep) {
        return sweep == nextWindowUpdate(sweep) && !isOver(sweep);
    }

    private double gain() {
        double latest = fits.getDouble(fits.size() - 1);
        double earlier = fits.getDouble(fits.size() - 1 - Math.ceilDiv(fits.size(), 4));
        return (latest - earlier) / Math.abs(latest);
    }

    /** An end whose samples all lie after a sweep. */
    private static int endAfter(int sweep) {
        return sweep + Math.ceilDiv(sweep, 7);
    }

    private static long nextWindowUpdate(int sweep) {
        long update = FIRST_WINDOW_UPDATE;
        while (update < sweep) {
            update *= 2;
        }
        return update;
    }

    /** The samples span the last ninth of the way to a sweep. From sweep 800 they are the paper's: ten, ten apart. */
    private static boolean isSampleFor(long last, int sweep) {
        int samples = Math.clamp(last / SWEEPS_PER_SAMPLE, 1, MOST_SAMPLES);
        int spacing = Math.clamp(last / SWEEPS_PER_SPACING, 1, WIDEST_SPACING);
        return (last - sweep) % spacing == 0 && (last - sweep) / spacing < samples;
    }
}
