package org.ibid.engine.related;

import java.util.Random;
import org.ibid.engine.literature.LiteratureBuilder;

/**
 * A literature of two subjects, moths and comets, with 400 papers each from 2000 to 2019. Papers cite earlier papers
 * of their subject, its classic half the time, and a statistics manual that both subjects share nearly always.
 */
final class Subjects {
    private Subjects() {}

    static LiteratureBuilder builder() {
        var builder = new LiteratureBuilder();
        var random = new Random(1);
        builder.work("manual").title("Counting things").year(1980);
        for (String subject : new String[] {"moth", "comet"}) {
            builder.work(subject + "-classic").title("The first " + subject).year(1990);
            for (int paper = 0; paper < 400; paper++) {
                builder.paper(subject + "-" + paper)
                        .title("A " + subject + " of kind" + paper / 10)
                        .year(2000 + paper / 20)
                        .authors("Student" + paper % 50 + " " + subject);
                for (int reference = 0; reference < Math.min(paper, 10); reference++) {
                    builder.cites(subject + "-" + random.nextInt(Math.max(0, paper - 80), paper));
                }
                builder.cites(paper % 2 == 0 ? subject + "-classic" : "manual");
                builder.cites(paper % 4 == 0 ? new String[] {"manual"} : new String[0]);
            }
        }
        return builder;
    }
}
