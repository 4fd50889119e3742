package org.ibid.app.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import org.ibid.Workspace;
import org.ibid.api.RankedWork;
import org.ibid.api.catalog.Completions;

/** Search, type-ahead and the page of one work. */
record CatalogPages(Workspace workspace) {
    private static final int COMPLETIONS = 6;
    private static final int LIST_LENGTH = 25;

    void route(RoutesConfig routes) {
        routes.get("/search", this::search);
        routes.get("/complete", context -> complete(context, false));
        routes.get("/complete/seeds", context -> complete(context, true));
        routes.get("/work", this::work);
    }

    private void search(Context context) {
        Params params = Params.of(context);
        String query = params.text("q");
        int top = params.top(LIST_LENGTH);
        List<RankedWork> works =
                query.isEmpty() || workspace.catalog().holdings().papers() == 0
                        ? List.of()
                        : workspace.catalog().search(query, top).results();
        Views.render(
                context,
                "search",
                Map.of(
                        "request",
                        params,
                        "top",
                        top,
                        "works",
                        works,
                        "people",
                        completions(query).people()));
    }

    private void complete(Context context, boolean seeds) {
        String typed = Params.of(context).text("q");
        if (!typed.isEmpty()) {
            Views.render(context, "completions", Map.of("found", completions(typed), "seeds", seeds));
        }
    }

    private Completions completions(String typed) {
        return workspace.catalog().complete(typed, COMPLETIONS);
    }

    private void work(Context context) {
        Params params = Params.of(context);
        var details = workspace.catalog().show(params.required("id"), params.top(LIST_LENGTH));
        Views.render(
                context,
                "work",
                Map.of("details", details, "all", params.with("top", 0).at("/work")));
    }
}
