package org.ibid.api.topic;

import java.util.List;

/**
 * One topic.
 *
 * @param label the name that the user gave it, or else its three most distinctive words
 * @param share its part of all words
 * @param coherence the mean normalised pointwise mutual information of its ten top words, from -1 to 1
 * @param words the most probable first
 * @param distinctiveWords words that are both frequent here and rare elsewhere
 * @param years in order, without those that have too few papers to tell
 */
public record Topic(
        int id,
        String label,
        double share,
        double coherence,
        List<Word> words,
        List<String> distinctiveWords,
        List<Interested> interested,
        List<Influential> influential,
        List<YearShare> years) {
    public Topic {
        words = List.copyOf(words);
        distinctiveWords = List.copyOf(distinctiveWords);
        interested = List.copyOf(interested);
        influential = List.copyOf(influential);
        years = List.copyOf(years);
    }

    /** A word and its probability in the topic. */
    public record Word(String word, double probability) {}

    /**
     * Someone who writes about the topic.
     *
     * @param score the part of the topic that they wrote
     * @param theta the part of their writing that is on the topic
     */
    public record Interested(String id, String name, double score, double theta) {}

    /**
     * Someone who is cited for the topic.
     *
     * @param score the part of the topic's citations that go to them
     * @param selfCitation the part of that score which comes from their own papers
     */
    public record Influential(String id, String name, double score, double selfCitation) {}

    /** The topic's mean share in the papers of one year. */
    public record YearShare(int year, double share) {}
}
