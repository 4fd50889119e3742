package org.ibid.app.web;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.http.Context;
import java.util.Map;
import org.ibid.app.Json;

/** Writes responses. Templates escape every value for the place where it stands. */
final class Views {
    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);

    private Views() {}

    static void render(Context context, String template, Map<String, Object> values) {
        StringOutput html = new StringOutput();
        TEMPLATES.render("explorer/" + template + ".jte", values, html);
        context.contentType("text/html; charset=utf-8").result(html.toString());
    }

    static void json(Context context, Object result) {
        context.contentType("application/json; charset=utf-8").result(Json.write(result));
    }
}
