package org.ibid.api.topic;

import java.util.List;
import org.ibid.api.PersonSummary;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;

/**
 * What a person writes about and is cited for. Without a model, only the lists by topic are empty.
 *
 * @param paperCount their imported papers
 * @param workCount their works, imported or only cited
 * @param citations the citations of those works
 * @param selfCitation the part of those citations that their own papers make
 * @param works the most cited first
 * @param interests the topics that they write most about, by score
 * @param influences the topics that they are most cited for, by score
 * @param influencedBy whom they cite, over all topics
 * @param influenced who cites them, over all topics
 * @param quotes sentences that cite their most cited works
 * @param namesakes other people whom the name may mean
 */
public record AuthorProfile(
        String id,
        String name,
        List<String> institutions,
        int paperCount,
        int workCount,
        int citations,
        double selfCitation,
        List<WorkSummary> works,
        List<Interest> interests,
        List<Influence> influences,
        List<Tie> influencedBy,
        List<Tie> influenced,
        List<Quote> quotes,
        List<PersonSummary> namesakes,
        List<String> warnings) {
    public AuthorProfile {
        institutions = List.copyOf(institutions);
        works = List.copyOf(works);
        interests = List.copyOf(interests);
        influences = List.copyOf(influences);
        influencedBy = List.copyOf(influencedBy);
        influenced = List.copyOf(influenced);
        quotes = List.copyOf(quotes);
        namesakes = List.copyOf(namesakes);
        warnings = List.copyOf(warnings);
    }

    /**
     * A topic that the person writes about.
     *
     * @param score the part of the topic that they wrote
     * @param theta the part of their writing that is on the topic
     * @param papers scored by the topic's share in each
     * @param influencedBy whom they cite for the topic
     */
    public record Interest(
            int topic, String label, double score, double theta, List<RankedWork> papers, List<Tie> influencedBy) {
        public Interest {
            papers = List.copyOf(papers);
            influencedBy = List.copyOf(influencedBy);
        }
    }

    /**
     * A topic that the person is cited for.
     *
     * @param score the part of the topic's citations that go to them
     * @param selfCitation the part of that score which comes from their own papers
     * @param works scored by how many citations each gets for the topic
     * @param influenced who cites them for the topic
     */
    public record Influence(
            int topic,
            String label,
            double score,
            double selfCitation,
            List<RankedWork> works,
            List<Tie> influenced,
            List<Quote> quotes) {
        public Influence {
            works = List.copyOf(works);
            influenced = List.copyOf(influenced);
            quotes = List.copyOf(quotes);
        }
    }

    /** Another person, and the citations between the two. Within a topic, a citation counts by the topic's share in it. */
    public record Tie(String id, String name, double citations) {}

    /** A sentence in which a paper cites one of the person's works. */
    public record Quote(WorkSummary citing, WorkSummary cited, String sentence) {}
}
