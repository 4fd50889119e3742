package org.ibid.api.topic;

import java.util.List;

/** Every topic of the model, in order of number. */
public record TopicOverview(ModelInfo model, List<Topic> topics, List<String> warnings) {
    public TopicOverview {
        topics = List.copyOf(topics);
        warnings = List.copyOf(warnings);
    }
}
