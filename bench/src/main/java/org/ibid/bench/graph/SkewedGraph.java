package org.ibid.bench.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;

/**
 * Generates a citation graph by Price's model, with about 20 references a work. Reference lists have log-normal lengths,
 * and citations follow a power law. Works are numbered at random, so their order gives a solver no help.
 */
public final class SkewedGraph {
    private static final double MEDIAN_REFERENCES = 17.3;
    private static final double SPREAD = 0.6;

    /** The share of references that repeat an earlier citation, and so go to works in proportion to their fame. */
    private static final double COPIED = 0.75;

    private SkewedGraph() {}

    /** Writes a graph as a citations table. The arguments are the number of works and the file. */
    public static void main(String[] args) throws IOException {
        write(references(Integer.parseInt(args[0]), 1), Path.of(args[1]));
    }

    /** For each work, those that it cites, ascending. */
    public static IntLists references(int works, long seed) {
        var random = new SplittableRandom(seed);
        int[] numbers = IntArrays.shuffle(IntStream.range(0, works).toArray(), new Random(seed));
        int[][] rows = new int[works][];
        var cited = new IntArrayList();
        for (int age = 0; age < works; age++) {
            int[] row = new int[Math.min(age, (int) (MEDIAN_REFERENCES * Math.exp(SPREAD * random.nextGaussian())))];
            for (int at = 0; at < row.length; at++) {
                boolean copies = !cited.isEmpty() && random.nextDouble() < COPIED;
                row[at] = copies ? cited.getInt(random.nextInt(cited.size())) : numbers[random.nextInt(age)];
            }
            rows[numbers[age]] = Arrays.stream(row).sorted().distinct().toArray();
            cited.addElements(cited.size(), rows[numbers[age]]);
        }
        return IntLists.of(rows);
    }

    /** Writes {@code citing,cited} rows, where work 7 has the id {@code w7}. */
    public static void write(IntLists references, Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("citing,cited\n");
            for (int paper = 0; paper < references.rowCount(); paper++) {
                for (int work : references.row(paper)) {
                    out.write("w" + paper + ",w" + work + "\n");
                }
            }
        }
    }
}
