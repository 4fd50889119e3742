package org.ibid.api.topic;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.ibid.api.RankedWork;

/**
 * One topic in full.
 *
 * @param papers scored by the topic's share in each
 * @param citedWorks scored by how many citations each gets for the topic
 * @param authors the most interested and the most influential people, each with both measures
 */
public record TopicDetails(
        ModelInfo model,
        @JsonIgnore Topic topic,
        List<RankedWork> papers,
        List<RankedWork> citedWorks,
        List<Standing> authors,
        List<String> warnings) {
    public TopicDetails {
        papers = List.copyOf(papers);
        citedWorks = List.copyOf(citedWorks);
        authors = List.copyOf(authors);
        warnings = List.copyOf(warnings);
    }

    /** The topic as a list of one, so that scripts read it as they read an overview. */
    @JsonProperty
    public List<Topic> topics() {
        return List.of(topic);
    }

    /** The part of the topic that a person wrote, and the part of its citations that go to them. */
    public record Standing(String id, String name, double interest, double influence) {}
}
