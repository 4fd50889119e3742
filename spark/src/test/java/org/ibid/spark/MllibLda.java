package org.ibid.spark;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.mllib.clustering.DistributedLDAModel;
import org.apache.spark.mllib.clustering.LDA;
import org.apache.spark.mllib.clustering.LDAModel;
import org.apache.spark.mllib.clustering.LDAOptimizer;
import org.apache.spark.mllib.clustering.LocalLDAModel;
import org.apache.spark.mllib.linalg.Matrix;
import org.apache.spark.mllib.linalg.Vector;
import org.apache.spark.mllib.linalg.Vectors;
import org.ibid.engine.topic.evaluation.Protocol;
import org.ibid.engine.topic.training.PaperText;
import org.ibid.engine.topic.training.TrainingText;
import scala.Tuple2;

/** MLlib's LDA on the same words as Ibid's, scored on the same held-out words. */
final class MllibLda {
    private final TrainingText text;
    private final JavaPairRDD<Long, Vector> documents;
    private LDAModel model;

    MllibLda(JavaSparkContext spark, TrainingText text) {
        this.text = text;
        List<Tuple2<Long, Vector>> bags = text.documents().stream()
                .map(paper -> new Tuple2<>((long) paper.work(), bagOf(paper)))
                .toList();
        // The shuffle keeps the documents out of each task, as a file would.
        documents = spark.parallelizePairs(bags)
                .repartition(spark.defaultParallelism())
                .cache();
        documents.count();
    }

    void fit(LDAOptimizer optimizer, int topics, int iterations) {
        model = new LDA()
                .setOptimizer(optimizer)
                .setK(topics)
                .setMaxIterations(iterations)
                .setSeed(1)
                .run(documents);
    }

    double perplexity(Protocol.Fold fold) {
        Map<Long, Vector> mixtures = model instanceof DistributedLDAModel fitted
                ? fitted.javaTopicDistributions().collectAsMap()
                : ((LocalLDAModel) model).topicDistributions(documents).collectAsMap();
        Matrix counts = model.topicsMatrix();
        double[] totals = counts.transpose()
                .multiply(Vectors.dense(
                        DoubleStream.generate(() -> 1).limit(counts.numRows()).toArray()))
                .toArray();
        int[] numbers = fold.whole().numbersIn(text.vocabulary());
        var logs = new DoubleSummaryStatistics();
        for (Protocol.TestPaper test : fold.tests()) {
            Vector mixture = mixtures.get((long) test.shown().work());
            // MLlib gives no mixture to a paper with no words.
            if (mixture == null || mixture.numNonzeros() == 0) {
                continue;
            }
            for (int word : test.heldOut()) {
                if (numbers[word] != PaperText.DROPPED) {
                    double probability = 0;
                    for (int topic = 0; topic < totals.length; topic++) {
                        probability += mixture.apply(topic) * counts.apply(numbers[word], topic) / totals[topic];
                    }
                    logs.accept(Math.log(probability));
                }
            }
        }
        return Math.exp(-logs.getAverage());
    }

    private Vector bagOf(PaperText paper) {
        Map<Integer, Double> bag = new TreeMap<>();
        Arrays.stream(paper.words()).forEach(word -> bag.merge(word, 1.0, Double::sum));
        return Vectors.sparse(
                text.vocabulary().size(),
                bag.keySet().stream().mapToInt(Integer::intValue).toArray(),
                bag.values().stream().mapToDouble(Double::doubleValue).toArray());
    }
}
