package org.ibid.app.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.ibid.Exports;
import org.ibid.Workspace;
import org.ibid.api.RankedWork;
import org.ibid.api.export.ListFormat;
import org.ibid.api.export.MapOptions;
import org.ibid.api.related.Method;
import org.ibid.app.ReviewerCsv;
import org.ibid.app.report.Report;

/** Lists, maps and tables as files for the browser to save. */
record Downloads(Workspace workspace) {
    void route(RoutesConfig routes) {
        Exports exports = workspace.exports();
        routes.get("/export/related", this::related);
        routes.post("/export/suggestions", this::suggestions);
        routes.post("/export/reviewers", this::reviewers);
        routes.get(
                "/export/report",
                context -> send(context, "report.html", "text/html", out -> Report.write(workspace, out)));
        routes.get(
                "/export/graphml", context -> send(context, "citations.graphml", "application/xml", exports::graphMl));
        routes.get("/export/tables", context -> exports.tables(attach(context, "tables.zip", "application/zip")));
        routes.get(
                "/export/vosviewer",
                context -> send(
                        context,
                        "map.json",
                        "application/json",
                        out -> exports.vosViewer(exports.map(MapOptions.defaults()), out)));
    }

    private void related(Context context) throws IOException {
        Params params = Params.of(context);
        var query =
                RelatedPages.query(params, params.choice("method", Method.class).orElse(Method.BLEND));
        sendWorks(context, "related", workspace.recommendations().related(query).results());
    }

    private void suggestions(Context context) throws IOException {
        var options = Requests.suggesting(Params.of(context)).withPerSentence(0);
        sendWorks(
                context,
                "suggestions",
                workspace.drafts().suggest(Requests.draft(context), options).works());
    }

    private void reviewers(Context context) throws IOException {
        var reviewers = workspace.drafts().reviewers(Requests.draft(context), Requests.reviewing(Params.of(context)));
        send(context, "reviewers.csv", "text/csv", out -> ReviewerCsv.write(List.of(reviewers), out));
    }

    private void sendWorks(Context context, String name, List<RankedWork> works) throws IOException {
        ListFormat format =
                Params.of(context).choice("format", ListFormat.class).orElse(ListFormat.CSV);
        send(
                context,
                name + "." + format.extension(),
                format.mediaType(),
                out -> workspace.exports().works(works, format, out));
    }

    private static void send(Context context, String name, String type, Exports.Content content) throws IOException {
        OutputStream bytes = attach(context, name, type + "; charset=utf-8");
        Writer out = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
        content.writeTo(out);
        out.flush();
    }

    private static OutputStream attach(Context context, String name, String type) {
        return context.contentType(type)
                .header("Content-Disposition", "attachment; filename=\"ibid-" + name + "\"")
                .outputStream();
    }
}
