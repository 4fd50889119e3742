package org.ibid.engine.topic.training;

import org.ibid.core.topic.Chain;
import org.ibid.core.topic.DynamicWindows;
import org.ibid.core.topic.Spans;
import org.ibid.core.topic.TopicCounts;
import org.jspecify.annotations.Nullable;

/** Averages the topics of every sentence of a chain, and selects its dynamic windows by them when they are due. */
final class WindowUpdates {
    private final Chain chain;
    private final Schedule schedule;
    private final Spans sentences;
    private final DynamicWindows selection;
    private @Nullable TopicCounts sentenceTopics;

    WindowUpdates(SamplerInput input, Chain chain, Schedule schedule) {
        this.chain = chain;
        this.schedule = schedule;
        sentences = input.sentences();
        selection = input.dynamicWindows(sentences);
    }

    boolean isAveraging() {
        return sentenceTopics != null;
    }

    void afterSweep() {
        if (!schedule.samplesSentences(chain.sweeps())) {
            return;
        }
        TopicCounts sample = chain.topicsOf(sentences);
        sentenceTopics = sentenceTopics == null ? sample : sentenceTopics.average(sample);
        if (schedule.updatesWindows(chain.sweeps())) {
            double before = chain.logLikelihood();
            chain.replaceWindows(selection.select(sentenceTopics, chain.counts().words()));
            schedule.discount(chain.logLikelihood() - before);
            sentenceTopics = null;
        }
    }
}
