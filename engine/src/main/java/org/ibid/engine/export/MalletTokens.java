package org.ibid.engine.export;

import java.io.IOException;
import java.io.Writer;
import org.ibid.api.Progress;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.training.TrainingText;

/** The words that training samples, in the form that MALLET imports: on each line a paper's id, a label and its words. */
public final class MalletTokens {
    private MalletTokens() {}

    /** An id's spaces become underscores, and the label is the year, or 0 where it is not known. */
    public static void write(Literature literature, Writer out, Progress progress) throws IOException {
        TrainingText text = TrainingText.read(literature, Runtime.getRuntime().availableProcessors(), progress);
        int[] papers = text.papers();
        for (int document = 0; document < papers.length; document++) {
            String id = literature.work(papers[document]).id().replaceAll("\\s", "_");
            out.write(id + "\t" + literature.corpus().year(papers[document]) + "\t"
                    + String.join(" ", text.words(document)) + "\n");
        }
        out.flush();
    }
}
