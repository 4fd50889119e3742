package org.ibid.app.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import org.ibid.Workspace;

/** The topics, one topic, and an author's place in them. */
record TopicPages(Workspace workspace) {
    private static final int OVERVIEW_LENGTH = 8;
    private static final int LIST_LENGTH = 12;

    void route(RoutesConfig routes) {
        routes.get("/topics", this::overview);
        routes.get("/topics/{topic}", this::topic);
        routes.post("/topics/{topic}", this::rename);
        routes.get("/author", this::author);
    }

    static int number(Context context) {
        return Params.NONE
                .with("topic", context.pathParam("topic"))
                .integer("topic")
                .orElse(-1);
    }

    private void overview(Context context) {
        if (workspace.topics().isTrained()) {
            Views.render(
                    context, "topics", Map.of("overview", workspace.topics().overview(OVERVIEW_LENGTH)));
        } else {
            Views.render(context, "untrained", Map.of());
        }
    }

    private void topic(Context context) {
        int top = Params.of(context).top(LIST_LENGTH);
        Views.render(context, "topic", Map.of("details", workspace.topics().topic(number(context), top)));
    }

    private void rename(Context context) {
        workspace.topics().rename(number(context), Params.of(context).text("name"));
        context.redirect(Links.topic(number(context)), HttpStatus.SEE_OTHER);
    }

    private void author(Context context) {
        Params params = Params.of(context);
        Views.render(
                context,
                "author",
                Map.of("author", workspace.topics().author(params.required("id"), params.top(OVERVIEW_LENGTH))));
    }
}
