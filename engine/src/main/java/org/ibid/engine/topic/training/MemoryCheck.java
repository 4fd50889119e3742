package org.ibid.engine.topic.training;

import java.util.Locale;
import org.ibid.api.IbidException;
import org.ibid.core.topic.Chain;
import org.ibid.engine.literature.Literature;

/** Refuses a job that cannot fit in the heap before it has taken long, and says what it needs. */
final class MemoryCheck {
    private static final int SAMPLED_PAPERS = 100;

    /** Each word of the text as read and as handed to the sampler, with its part of the sentences and mentions. */
    private static final int TEXT_BYTES_PER_TOKEN = 14;

    /** The averages of the counts, a checkpoint and the model's tables. */
    private static final int RESULT_BYTES_PER_TOKEN = 10;

    private static final double GIGABYTE = 1 << 30;

    private MemoryCheck() {}

    /** Judges the size of the text by a sample of the papers. */
    static void beforeReading(Literature literature) {
        int[] papers = literature.corpus().papers().stream().toArray();
        int stride = Math.max(1, papers.length / SAMPLED_PAPERS);
        long tokens = 0;
        for (int paper = 0; paper < papers.length; paper += stride) {
            tokens += (long) stride
                    * PaperReader.read(literature, papers[paper], _ -> 0).words().length;
        }
        if (tokens >= Integer.MAX_VALUE) {
            throw new IbidException("One machine trains on up to 2 billion words, and these papers hold about "
                    + tokens / 1_000_000 + " million. Train with --spark.");
        }
        require(tokens * (TEXT_BYTES_PER_TOKEN + RESULT_BYTES_PER_TOKEN), "at least");
    }

    static void beforeSampling(SamplerInput input) {
        long text = (long) input.data().tokenCount() * (TEXT_BYTES_PER_TOKEN + RESULT_BYTES_PER_TOKEN);
        require(
                text
                        + Chain.bytesNeeded(
                                input.data(),
                                input.options().topics(),
                                input.options().threads()),
                "about");
    }

    private static void require(long bytes, String precision) {
        long heap = Runtime.getRuntime().maxMemory();
        if (bytes > heap) {
            throw new IbidException(String.format(
                    Locale.ROOT,
                    "Training needs %s %.2f GB of memory, and Java has %.2f GB. Give it more, for example with"
                            + " IBID_JAVA_OPTS=-Xmx%dg, or ask for fewer topics or threads.",
                    precision,
                    bytes / GIGABYTE,
                    heap / GIGABYTE,
                    (long) Math.ceil(1.5 * bytes / GIGABYTE)));
        }
    }
}
