package org.ibid.app.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Map;
import org.ibid.Workspace;

/** A manuscript's missing citations and its reviewers. The manuscript stays in the browser's form between requests. */
record DraftPages(Workspace workspace) {
    void route(RoutesConfig routes) {
        routes.get("/draft", context -> Views.render(context, "draft", Map.of()));
        routes.post("/draft/suggest", this::suggest);
        routes.post("/draft/reviewers", this::reviewers);
    }

    private void suggest(Context context) throws IOException {
        var suggestions = workspace.drafts().suggest(Requests.draft(context), Requests.suggesting(Params.of(context)));
        Views.render(context, "suggestions", Map.of("suggestions", suggestions));
    }

    private void reviewers(Context context) throws IOException {
        var reviewers = workspace.drafts().reviewers(Requests.draft(context), Requests.reviewing(Params.of(context)));
        Views.render(context, "reviewers", Map.of("found", reviewers));
    }
}
