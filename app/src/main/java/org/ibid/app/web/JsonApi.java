package org.ibid.app.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import org.ibid.Workspace;
import org.ibid.api.Progress;
import org.ibid.api.related.RelatedQuery;
import org.ibid.api.source.ImportOptions;
import org.ibid.api.source.ImportReport;

/** The commands over HTTP, with the results that {@code --format json} prints. {@code openapi.json} describes them. */
record JsonApi(Workspace workspace) {
    private static final int TOP = RelatedQuery.DEFAULT_TOP;

    @FunctionalInterface
    private interface Operation {
        Object answer(Context context, Params params) throws IOException;
    }

    void route(RoutesConfig routes) {
        routes.get("/api/status", json((_, _) -> workspace.catalog().status()));
        routes.get(
                "/api/search", json((_, params) -> workspace.catalog().search(params.required("q"), params.top(TOP))));
        routes.get("/api/work", json((_, params) -> workspace.catalog().show(params.required("id"), params.top(TOP))));
        routes.get(
                "/api/author", json((_, params) -> workspace.topics().author(params.required("id"), params.top(TOP))));
        routes.get(
                "/api/related", json((_, params) -> workspace.recommendations().related(Requests.related(params))));
        routes.get(
                "/api/important",
                json((_, params) -> workspace.recommendations().important(params.top(TOP))));
        routes.get("/api/topics", json((_, params) -> workspace.topics().overview(params.top(TOP))));
        routes.get(
                "/api/topics/{topic}",
                json((context, params) -> workspace.topics().topic(TopicPages.number(context), params.top(TOP))));
        routes.post(
                "/api/suggest",
                json((context, params) ->
                        workspace.drafts().suggest(Requests.draft(context), Requests.suggesting(params))));
        routes.post(
                "/api/reviewers",
                json((context, params) ->
                        workspace.drafts().reviewers(Requests.draft(context), Requests.reviewing(params))));
        routes.post(
                "/api/train", json((_, params) -> workspace.topics().train(Requests.training(params), Progress.NONE)));
        routes.post("/api/import", json(this::importUploads));
    }

    private ImportReport importUploads(Context context, Params params) throws IOException {
        ImportOptions options = Requests.importing(params);
        try (Uploads uploads = Uploads.save(context)) {
            ImportReport report = workspace.sources().importUploads(uploads.names(), options, Progress.NONE);
            if (report.failed()) {
                context.status(HttpStatus.UNPROCESSABLE_CONTENT);
            }
            return report;
        }
    }

    private static Handler json(Operation operation) {
        return context -> Views.json(context, operation.answer(context, Params.of(context)));
    }
}
