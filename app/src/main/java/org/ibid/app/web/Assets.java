package org.ibid.app.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import java.util.List;
import java.util.Objects;

/** The scripts and styles. All come from the class path, so the explorer works offline. */
final class Assets {
    private static final List<String> RESOURCES = List.of(
            "/META-INF/resources/webjars/htmx.org/2.0.8/dist/htmx.min.js",
            "/META-INF/resources/webjars/d3/7.9.0/dist/d3.min.js",
            "assets/explorer.css",
            "assets/explorer.js",
            "assets/icon.svg",
            "assets/labels.js",
            "assets/map.js",
            "assets/plots.js");

    private Assets() {}

    static void route(RoutesConfig routes) {
        for (String resource : RESOURCES) {
            serve(routes, "/assets" + resource.substring(resource.lastIndexOf('/')), resource);
        }
        serve(routes, "/api/openapi.json", "openapi.json");
    }

    private static void serve(RoutesConfig routes, String path, String resource) {
        String type =
                Objects.requireNonNull(ContentType.mimeTypeByExtension(path.substring(path.lastIndexOf('.') + 1)));
        routes.get(
                path,
                context -> context.header("Cache-Control", "max-age=600")
                        .contentType(type)
                        .result(Objects.requireNonNull(Assets.class.getResourceAsStream(resource), resource)));
    }
}
