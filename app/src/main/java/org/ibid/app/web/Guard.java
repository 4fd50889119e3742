package org.ibid.app.web;

import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.regex.Pattern;

/** Keeps other sites that are open in the same browser from reading or changing the workspace, and caps requests. */
final class Guard {
    static final int REQUEST_BYTES = 64 << 20;
    static final int IMPORT_BYTES = 1 << 30;
    static final int FIELDS = 20_000;

    /** Any port, so that an SSH tunnel works. A foreign name here means DNS rebinding. */
    private static final Pattern LOOPBACK = Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            + "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    private Guard() {}

    static void check(Context context) {
        context.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        String host = context.header("Host");
        if (host == null || !LOOPBACK.matcher(host).matches()) {
            throw new ForbiddenResponse("Ibid answers only as localhost or 127.0.0.1.");
        }
        if (!context.method().equals(HandlerType.GET) && !context.method().equals(HandlerType.HEAD)) {
            checkOrigin(context, host);
            checkSize(context);
        }
    }

    /** Browsers name the origin of every write. Scripts name none. */
    private static void checkOrigin(Context context, String host) {
        String origin = context.header("Origin");
        if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            throw new ForbiddenResponse("Ibid takes no changes from another site.");
        }
    }

    private static void checkSize(Context context) {
        if (context.header("Transfer-Encoding") != null) {
            throw new HttpResponseException(
                    HttpStatus.LENGTH_REQUIRED.getCode(), "Send a Content-Length with the request.");
        }
        int limit = context.path().matches("(/api)?/import") ? IMPORT_BYTES : REQUEST_BYTES;
        if (context.req().getContentLengthLong() > limit) {
            throw new ContentTooLargeResponse(
                    "This upload is over the limit of " + (limit >> 20) + " MB. The command line takes larger files.");
        }
    }
}
