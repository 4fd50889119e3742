package org.ibid.app.web;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.config.SizeUnit;
import io.javalin.util.JavalinBindException;
import java.net.URI;
import org.ibid.Workspace;
import org.ibid.api.IbidException;

/** A running explorer. It listens on the loopback address only, since it asks for no password. */
public final class Explorer implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    /** A basket lives in its URL, and may hold thousands of seeds. */
    private static final int HEADER_BYTES = 512 * 1024;

    private final Javalin server;

    private Explorer(Javalin server) {
        this.server = server;
    }

    /** Starts serving a workspace, on any free port where {@code port} is 0. */
    public static Explorer start(Workspace workspace, int port) {
        Javalin server = Javalin.create(config -> {
            configure(config);
            route(config.routes, workspace);
        });
        try {
            return new Explorer(server.start(HOST, port));
        } catch (JavalinBindException e) {
            throw new IbidException("Port " + port + " is not free. Pick another with --port.", e);
        }
    }

    private static void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.http.maxRequestSize = Guard.REQUEST_BYTES;
        // Drafts are smaller than this, so they never touch the disk.
        config.jetty.multipartConfig.maxInMemoryFileSize(Guard.REQUEST_BYTES, SizeUnit.BYTES);
        config.jetty.multipartConfig.maxTotalRequestSize(Guard.IMPORT_BYTES, SizeUnit.BYTES);
        config.jetty.modifyServletContextHandler(handler -> {
            handler.setMaxFormKeys(Guard.FIELDS);
            handler.setMaxFormContentSize(Guard.REQUEST_BYTES);
        });
        config.jetty.modifyHttpConfiguration(http -> {
            http.setRequestHeaderSize(HEADER_BYTES);
            http.setMaxResponseHeaderSize(HEADER_BYTES);
        });
    }

    private static void route(RoutesConfig routes, Workspace workspace) {
        routes.before(Guard::check);
        Failures.route(routes);
        Assets.route(routes);
        new StartPages(workspace).route(routes);
        new CatalogPages(workspace).route(routes);
        new RelatedPages(workspace).route(routes);
        new TopicPages(workspace).route(routes);
        new DraftPages(workspace).route(routes);
        new Downloads(workspace).route(routes);
        new JsonApi(workspace).route(routes);
    }

    public URI address() {
        return URI.create("http://" + HOST + ":" + server.port() + "/");
    }

    /** Blocks until the server stops. */
    public void await() throws InterruptedException {
        server.jettyServer().server().join();
    }

    @Override
    public void close() {
        server.stop();
    }
}
