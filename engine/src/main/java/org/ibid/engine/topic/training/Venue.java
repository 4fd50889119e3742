package org.ibid.engine.topic.training;

import java.util.List;
import org.ibid.api.Progress;
import org.ibid.api.topic.TrainOptions;
import org.ibid.core.topic.ChainState;
import org.ibid.core.topic.Shards;
import org.ibid.engine.literature.Literature;

/** Where training keeps the words of the papers, and does all that needs them: in this JVM or on a cluster. */
public interface Venue {
    Venue LOCAL = new Venue() {
        @Override
        public TrainingText read(Literature literature, TrainOptions options, Progress progress) {
            MemoryCheck.beforeReading(literature);
            return TrainingText.read(literature, options.threads(), progress);
        }

        @Override
        public Shards.Factory shards(SamplerInput input) {
            MemoryCheck.beforeSampling(input);
            return Shards.ON_THREADS;
        }

        @Override
        public boolean canResume(SamplerInput input, ChainState state) {
            return state.assignments().topics().length == input.data().entryCount();
        }

        @Override
        public Coherence coherence(SamplerInput input, List<int[]> topWords, int stride) {
            return Coherence.of(topWords, input.data().words(), 0, stride);
        }
    };

    /** Reads the papers with the selected vocabulary. A venue that keeps the words elsewhere returns outlines. */
    TrainingText read(Literature literature, TrainOptions options, Progress progress);

    Shards.Factory shards(SamplerInput input);

    /** Whether the assignments that belong to a checkpoint are at hand. */
    boolean canResume(SamplerInput input, ChainState state);

    /** The {@link Coherence} of the top words in every so many documents. */
    Coherence coherence(SamplerInput input, List<int[]> topWords, int stride);
}
