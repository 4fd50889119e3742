package org.ibid;

import org.ibid.api.Progress;
import org.ibid.api.topic.AuthorProfile;
import org.ibid.api.topic.TopicDetails;
import org.ibid.api.topic.TopicOverview;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.TrainResult;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Store;
import org.ibid.engine.topic.ModelStore;

@SuppressWarnings({"unused", "DoNotCallSuggester"})
public final class Topics {
    Topics(Store store, SearchIndexes searchIndexes, ModelStore modelStore, Rankers rankers) {}

    public TrainResult train(TrainOptions options, Progress progress) {
        throw new UnsupportedOperationException();
    }

    public boolean isTrained() {
        throw new UnsupportedOperationException();
    }

    public TopicOverview overview(int top) {
        throw new UnsupportedOperationException();
    }

    public TopicDetails topic(int topic, int top) {
        throw new UnsupportedOperationException();
    }

    public void rename(int topic, String name) {
        throw new UnsupportedOperationException();
    }

    public AuthorProfile author(String nameOrId, int top) {
        throw new UnsupportedOperationException();
    }
}
