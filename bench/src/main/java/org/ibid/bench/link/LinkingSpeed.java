package org.ibid.bench.link;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.ibid.engine.link.Corrections;
import org.ibid.engine.link.Linkage;
import org.ibid.engine.link.Linker;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;

/** Times the linker alone, in a virtual machine that has not linked before, as in an import. */
final class LinkingSpeed {
    private static final int REFERENCES = 20;
    private static final int AUTHORS = 3;

    private LinkingSpeed() {}

    /** Takes a folder of articles, or the number of papers to generate. */
    static void print(String input) {
        if (input.matches("\\d+")) {
            time(() -> linkTable(Integer.parseInt(input)));
        } else {
            List<Linked.Paper> papers = Linked.read(Path.of(input));
            time(() -> Linked.of(papers).linkage());
        }
    }

    private static void time(Supplier<Linkage> job) {
        long start = System.nanoTime();
        long cpu = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Linkage linkage = job.get();
        System.out.printf(
                "%,d works, %,d people and %,d citations in %.2f s (%.2f s of CPU on the linking thread)%n",
                linkage.works().size(),
                linkage.people().size(),
                linkage.corpus().citationCount(),
                (System.nanoTime() - start) / 1e9,
                (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - cpu) / 1e9);
    }

    /** Rows with an id, a title, authors and a year, whose references are ids with skewed counts. */
    private static Linkage linkTable(int papers) {
        SplittableRandom random = new SplittableRandom(1);
        Linker linker = new Linker();
        for (int paper = 0; paper < papers; paper++) {
            Entry.Builder row =
                    withId(paper).title("Findings on subject " + paper).year(1980 + paper % 40);
            for (int i = 0; i < AUTHORS; i++) {
                int person = random.nextInt(papers / 2 + 1);
                row.author(Contributor.named("Family" + person / 5, (char) ('A' + person % 5) + "nna"));
            }
            List<Entry> references = new ArrayList<>();
            for (int i = 0; i < REFERENCES; i++) {
                double draw = random.nextDouble();
                references.add(withId((int) (papers * draw * draw * draw)).build());
            }
            linker.add("papers.csv", row.build(), references, false);
        }
        return linker.link(Corrections.NONE);
    }

    private static Entry.Builder withId(int paper) {
        return Entry.builder().identifier(new Identifier(Identifier.Scheme.USER, "p" + paper));
    }
}
