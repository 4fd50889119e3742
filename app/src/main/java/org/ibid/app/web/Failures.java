package org.ibid.app.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.Map;
import org.ibid.api.IbidException;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.NotFoundException;

/** Turns a failure into a status and a message: JSON for the API, a banner for htmx, and otherwise a page. */
final class Failures {
    private Failures() {}

    static void route(RoutesConfig routes) {
        routes.exception(Exception.class, (failure, context) -> report(context, status(failure), message(failure)));
        routes.exception(
                HttpResponseException.class,
                (failure, context) -> report(context, HttpStatus.forStatus(failure.getStatus()), message(failure)));
    }

    /** What to tell the user. A fault of Ibid's own also leaves its trace on standard error. */
    static String message(Throwable failure) {
        if (failure instanceof IbidException || failure instanceof HttpResponseException) {
            return String.valueOf(failure.getMessage());
        }
        System.getLogger(Failures.class.getName()).log(System.Logger.Level.ERROR, "A request failed", failure);
        return "Ibid ran into an unexpected error: " + failure;
    }

    private static HttpStatus status(Exception failure) {
        return switch (failure) {
            case InvalidOptionException _ -> HttpStatus.BAD_REQUEST;
            case NotFoundException _ -> HttpStatus.NOT_FOUND;
            case IbidException _ -> HttpStatus.UNPROCESSABLE_CONTENT;
            default -> HttpStatus.INTERNAL_SERVER_ERROR;
        };
    }

    private static void report(Context context, HttpStatus status, String message) {
        context.status(status).removeHeader("Content-Disposition");
        if (context.path().startsWith("/api/")) {
            Views.json(context, Map.of("error", message));
            return;
        }
        context.header("HX-Retarget", "#alert").header("HX-Reswap", "innerHTML").header("HX-Reselect", ".error");
        Views.render(context, "failure", Map.of("message", message));
    }
}
