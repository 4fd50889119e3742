package org.ibid.bench.link;

import java.nio.file.Path;
import java.util.List;

/** Prints the figures of docs/linking.md. */
public final class LinkingAccuracy {
    private static final String USAGE = """
            Usage: linking acl FOLDER           tei/, anthology.csv and name_variants.yaml
                   linking twins EXPORT EXPORT  two exports that share papers
                   linking speed FOLDER|PAPERS  real articles, or a generated table with 20 references a paper""";

    private LinkingAccuracy() {}

    public static void main(String[] args) {
        String mode = args.length == 0 ? "" : args[0];
        if (mode.equals("acl") && args.length == 2) {
            List<Linked.Paper> papers = Linked.read(Path.of(args[1], "tei"));
            new AnthologyScore(Linked.of(papers), new Anthology(Path.of(args[1]))).print();
        } else if (mode.equals("twins") && args.length == 3) {
            TwinScore.print(Linked.read(Path.of(args[1])), Linked.read(Path.of(args[2])));
        } else if (mode.equals("speed") && args.length == 2) {
            LinkingSpeed.print(args[1]);
        } else {
            System.err.println(USAGE);
            System.exit(2);
        }
    }
}
