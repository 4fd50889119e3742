package org.ibid.bench.topic;

import java.util.Arrays;
import java.util.Random;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.topic.Chain;
import org.ibid.core.topic.Counts;
import org.ibid.core.topic.Links;
import org.ibid.core.topic.Priors;
import org.ibid.core.topic.Spans;
import org.ibid.core.topic.TopicCounts;
import org.ibid.core.topic.TrainingData;

/** A corpus in which every fourth document shows a quarter of its words, and is scored on the others. */
record HeldOut(TrainingData shown, IntLists hidden) {
    private static final int QUARTER = 4;

    static HeldOut of(TrainingData data) {
        var shown = new IntLists.Builder();
        var hidden = new IntLists.Builder();
        var random = new Random(Run.SEED);
        int[] shownBefore = new int[data.tokenCount() + 1];
        for (int document = 0; document < data.documentCount(); document++) {
            for (int token = data.words().start(document); token < data.words().end(document); token++) {
                boolean isShown = document % QUARTER != 0 || random.nextInt(QUARTER) == 0;
                (isShown ? shown : hidden).add(data.words().value(token));
                shownBefore[token + 1] = shownBefore[token] + (isShown ? 1 : 0);
            }
            shown.endRow();
            hidden.endRow();
        }
        Links links = data.links();
        Spans windows = Spans.empty(links.count());
        for (int link = 0; link < links.count(); link++) {
            windows.starts()[link] = shownBefore[links.windows().start(link)];
            windows.ends()[link] = shownBefore[links.windows().end(link)];
        }
        var moved = new Links(links.documents(), links.targets(), links.targetCount(), windows);
        return new HeldOut(
                new TrainingData(shown.build(), data.vocabularySize(), data.owners(), data.ownerCount(), moved),
                hidden.build());
    }

    /** The perplexity of the hidden words under the chain's current sample. */
    double perplexity(Chain chain) {
        Counts counts = chain.counts();
        Priors priors = chain.priors();
        TopicCounts words = counts.words();
        double[] totals = words.topicTotals();
        double logSum = 0;
        for (int document = 0; document < hidden.rowCount(); document += QUARTER) {
            double[] weights = mixture(document, counts.owners(), priors);
            double smoothing = 0;
            for (int topic = 0; topic < weights.length; topic++) {
                weights[topic] /= totals[topic] + priors.beta() * shown.vocabularySize();
                smoothing += priors.beta() * weights[topic];
            }
            for (int word : hidden.row(document)) {
                double probability = smoothing;
                for (int position = words.start(word); position < words.end(word); position++) {
                    probability += words.mean(position) * weights[words.topic(position)];
                }
                logSum += Math.log(probability);
            }
        }
        return Math.exp(-logSum / hidden.valueCount());
    }

    private double[] mixture(int document, TopicCounts owners, Priors priors) {
        double[] mixture = new double[priors.topicCount()];
        int[] byline = shown.owners().row(document);
        for (int owner : byline) {
            double[] row = owners.meanRow(owner);
            double total = priors.alphaSum() + Arrays.stream(row).sum();
            for (int topic = 0; topic < row.length; topic++) {
                mixture[topic] += (row[topic] + priors.alpha()[topic]) / total / byline.length;
            }
        }
        return mixture;
    }
}
