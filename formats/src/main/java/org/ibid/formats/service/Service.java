package org.ibid.formats.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads from a web API through a cache. Only an answer that was understood is kept, so no failure is replayed. */
final class Service implements AutoCloseable {
    private static final int OK = 200;
    private static final int NOT_FOUND = 404;

    private final String name;
    private final URI base;
    private final String key;
    private final AnswerCache cache;
    private final Function<HttpResponse<byte[]>, String> refusal;
    private final Http http;

    /** Makes sense of an answer, or fails. */
    interface Parser<T> {
        T parse(byte[] answer) throws IOException;
    }

    /**
     * A client for one service.
     *
     * @param key sent as a bearer token, unless it is empty
     * @param refusal words an answer that is neither 200 nor 404, to follow the service's name
     */
    Service(
            String name,
            URI base,
            String key,
            Http.Manners manners,
            AnswerCache cache,
            Function<HttpResponse<byte[]>, String> refusal) {
        this.name = name;
        this.base = base;
        this.key = key;
        this.cache = cache;
        this.refusal = refusal;
        http = new Http(name, manners);
    }

    static String encode(String value) {
        return URLEncoder.encode(value, UTF_8).replace("+", "%20");
    }

    /** The answer at a path, or empty if the service says that there is no such thing. */
    <T> Optional<T> find(String path, Parser<T> parser) throws IOException {
        HttpRequest.Builder request = Http.request(base, path);
        URI address = request.build().uri();
        Optional<byte[]> cached = cache.find(address);
        if (cached.isPresent()) {
            return Optional.of(parser.parse(cached.get()));
        }
        HttpResponse<byte[]> response =
                http.send(key.isEmpty() ? request : request.header("Authorization", "Bearer " + key));
        if (response.statusCode() == NOT_FOUND) {
            return Optional.empty();
        }
        if (response.statusCode() != OK) {
            String cause = refusal.apply(response);
            throw new IOException(name + " " + (key.isEmpty() ? cause : cause.replace(key, "[key]")));
        }
        T parsed = parser.parse(response.body());
        cache.keep(address, response.body());
        return Optional.of(parsed);
    }

    /** The answer at a path that the service always has, such as a search. */
    <T> T get(String path, Parser<T> parser) throws IOException {
        return find(path, parser)
                .orElseThrow(() -> new IOException(base + " is not the address of " + name + "'s API"));
    }

    /** A JSON answer, which must hold something at each of these pointers. */
    JsonNode json(byte[] answer, String... required) throws IOException {
        try {
            JsonNode json = JsonMapper.shared().readTree(answer);
            for (String pointer : required) {
                json.requiredAt(pointer);
            }
            return json;
        } catch (JacksonException _) {
            throw new IOException(name + " sent an answer that is cut short or not in its format");
        }
    }

    @Override
    public void close() {
        http.close();
    }
}
