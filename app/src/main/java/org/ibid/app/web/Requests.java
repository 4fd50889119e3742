package org.ibid.app.web;

import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.draft.Draft;
import org.ibid.api.draft.ReviewerOptions;
import org.ibid.api.draft.SuggestOptions;
import org.ibid.api.related.KernelGraph;
import org.ibid.api.related.Method;
import org.ibid.api.related.RelatedQuery;
import org.ibid.api.source.ImportOptions;
import org.ibid.api.topic.Credit;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.Window;

/** Reads the workspace's options from a request. Pages and the API name them as the command line does. */
final class Requests {
    private Requests() {}

    static RelatedQuery related(Params params) {
        return RelatedQuery.forSeeds(params.all("seed"))
                .rejected(params.all("not"))
                .excluded(params.all("exclude"))
                .method(params.choice("method", Method.class).orElse(Method.BLEND))
                .graph(params.choice("graph", KernelGraph.class).orElse(null))
                .beta(params.decimal("beta").orElse(null))
                .importance(params.decimal("importance").orElse(null))
                .topic(params.integer("topic").orElse(null))
                .since(params.integer("since").orElse(null))
                .top(params.top(RelatedQuery.DEFAULT_TOP))
                .build();
    }

    static TrainOptions training(Params params) {
        TrainOptions defaults = TrainOptions.defaults();
        return defaults.withModel(params.choice("model", ModelKind.class).orElse(defaults.model()))
                .withWindow(params.choice("window", Window.class).orElse(defaults.window()))
                .withCredit(params.choice("credit", Credit.class).orElse(defaults.credit()))
                .withTopics(params.integer("topics").orElse(defaults.topics()))
                .withIterations(params.integer("iterations").orElse(defaults.iterations()));
    }

    static ImportOptions importing(Params params) {
        String server = params.text("grobid").strip();
        try {
            return new ImportOptions(server.isEmpty() ? null : new URI(server));
        } catch (URISyntaxException _) {
            throw new InvalidOptionException("'" + server + "' is not a web address.");
        }
    }

    static SuggestOptions suggesting(Params params) {
        SuggestOptions defaults = SuggestOptions.DEFAULTS;
        return defaults.withTop(params.top(defaults.top()))
                .withAuthors(params.items("authors"))
                .withPerSentence(params.integer("sentences").orElse(defaults.perSentence()));
    }

    static ReviewerOptions reviewing(Params params) {
        ReviewerOptions defaults = ReviewerOptions.DEFAULTS;
        return defaults.withTop(params.top(defaults.top()))
                .withAuthors(params.items("authors"))
                .withBlocked(params.items("block"));
    }

    /** The pasted text, or the uploaded manuscript with the other uploads as its companions. */
    static Draft draft(Context context) throws IOException {
        String text = Params.of(context).text("text");
        List<UploadedFile> files = Uploads.sent(context);
        InvalidOptionException.require(
                text.isEmpty() != files.isEmpty(), "Either paste the manuscript or choose its files.");
        if (files.isEmpty()) {
            return Draft.text(text);
        }
        Map<String, byte[]> contents = new HashMap<>();
        for (UploadedFile file : files) {
            try (InputStream content = file.content()) {
                contents.put(file.filename(), content.readAllBytes());
            }
        }
        return Draft.files(contents);
    }
}
