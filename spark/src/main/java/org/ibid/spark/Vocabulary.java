package org.ibid.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.ibid.engine.topic.training.TopicWords;
import org.ibid.engine.topic.training.TrainingText;
import scala.Tuple2;

/** Selects the vocabulary of a text that is spread over a cluster. */
final class Vocabulary {
    private record Count(long uses, int papers) implements Serializable {
        static Count of(TrainingText text) {
            return new Count(text.tokenCount(), text.usage().paperCount());
        }

        Count plus(Count other) {
            return new Count(uses + other.uses, papers + other.papers);
        }
    }

    private Vocabulary() {}

    /** Rare words are most of all words, so they reach the driver only as one count of their uses. */
    static List<String> select(JavaRDD<TrainingText> texts, int partitions) {
        Count total = texts.map(Count::of).reduce(Count::plus);
        long fewestPapers = TopicWords.fewestPapers(total.uses, total.papers);
        List<Tuple2<String, Count>> words = new ArrayList<>(texts.flatMapToPair(text -> {
                    TrainingText.Usage usage = text.usage();
                    return IntStream.range(0, text.vocabulary().size())
                            .mapToObj(word -> new Tuple2<>(
                                    text.vocabulary().get(word), new Count(usage.uses()[word], usage.papers()[word])))
                            .iterator();
                })
                .reduceByKey(Count::plus, partitions)
                .filter(word -> word._2().papers >= fewestPapers)
                .collect());
        long rareUses =
                total.uses - words.stream().mapToLong(word -> word._2().uses).sum();
        words.add(new Tuple2<>("", new Count(rareUses, 0)));
        return TopicWords.select(
                words.stream().map(Tuple2::_1).toList(),
                words.stream().mapToLong(word -> word._2().uses).toArray(),
                words.stream().mapToInt(word -> word._2().papers).toArray(),
                total.papers);
    }
}
