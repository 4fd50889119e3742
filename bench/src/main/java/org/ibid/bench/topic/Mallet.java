package org.ibid.bench.topic;

import cc.mallet.topics.ParallelTopicModel;
import cc.mallet.types.Alphabet;
import cc.mallet.types.FeatureSequence;
import cc.mallet.types.Instance;
import cc.mallet.types.InstanceList;
import java.io.IOException;
import java.util.logging.Level;
import org.ibid.core.topic.Priors;
import org.ibid.core.topic.TrainingData;

/** Runs MALLET's LDA with the same priors as a {@link Run}, and with nothing but sampling switched on. */
final class Mallet {
    private Mallet() {}

    static Run run(TrainingData data, int topics, int threads, int sweeps) throws IOException {
        ParallelTopicModel.logger.setLevel(Level.WARNING);
        Priors priors = Priors.ofPaper(topics);
        var model = new ParallelTopicModel(topics, priors.alphaSum(), priors.beta());
        model.setRandomSeed(Run.SEED);
        model.setNumThreads(threads);
        model.setNumIterations(sweeps);
        model.setOptimizeInterval(0);
        model.setTopicDisplay(0, 0);
        model.printLogLikelihood = false;
        model.addInstances(instances(data));
        long start = System.nanoTime();
        model.estimate();
        double seconds = (System.nanoTime() - start) / 1e9;
        return new Run(data.tokenCount(), sweeps, seconds, model.modelLogLikelihood() / data.tokenCount());
    }

    private static InstanceList instances(TrainingData data) {
        var vocabulary = new Alphabet();
        for (int word = 0; word < data.vocabularySize(); word++) {
            vocabulary.lookupIndex(word);
        }
        var instances = new InstanceList(vocabulary, null);
        for (int document = 0; document < data.documentCount(); document++) {
            var words = new FeatureSequence(vocabulary, data.words().row(document));
            instances.add(new Instance(words, null, document, null));
        }
        return instances;
    }
}
