package org.ibid.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.ibid.app.Json;

/** A web service on this machine that logs its requests, and whose answers a test can override with faults. */
final class LoopbackService implements AutoCloseable {
    record Request(String address, String path, Map<String, String> parameters, String authorization) {
        String get(String parameter) {
            return parameters.getOrDefault(parameter, "");
        }
    }

    record Answer(int status, String body, Map<String, String> headers) {
        static Answer json(Object body) {
            return new Answer(200, Json.write(body), Map.of());
        }

        /** Asks for a retry at once, so that no test waits. */
        static Answer error(int status, String message) {
            return new Answer(
                    status, Json.write(Map.of("error", "Error", "message", message)), Map.of("Retry-After", "0"));
        }
    }

    final List<Request> requests = new CopyOnWriteArrayList<>();

    /** Gives the answer to use in place of the service's own, or null. */
    volatile Function<Request, Answer> fault = _ -> null;

    private final HttpServer server;

    LoopbackService(Function<Request, Answer> service) {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", exchange -> {
            Request request = parse(exchange);
            requests.add(request);
            Answer answer = Objects.requireNonNullElseGet(fault.apply(request), () -> service.apply(request));
            answer.headers.forEach(exchange.getResponseHeaders()::add);
            exchange.sendResponseHeaders(answer.status, 0);
            exchange.getResponseBody().write(answer.body.getBytes(UTF_8));
            exchange.close();
        });
        server.start();
    }

    String url() {
        return "http://localhost:" + server.getAddress().getPort();
    }

    private static Request parse(HttpExchange exchange) {
        Map<String, String> parameters = new HashMap<>();
        for (String pair :
                Objects.toString(exchange.getRequestURI().getRawQuery(), "").split("&", -1)) {
            String[] parts = pair.split("=", 2);
            parameters.put(parts[0], URLDecoder.decode(parts[parts.length - 1], UTF_8));
        }
        return new Request(
                exchange.getRequestURI().toString(),
                exchange.getRequestURI().getPath(),
                parameters,
                exchange.getRequestHeaders().getFirst("Authorization"));
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
