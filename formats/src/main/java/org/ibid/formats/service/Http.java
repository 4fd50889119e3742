package org.ibid.formats.service;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.FailsafeExecutor;
import dev.failsafe.RateLimiter;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Requests to one service, spaced and retried. A redirect is followed only within that service, so neither a key nor a
 * manuscript can be led to another host. Safe for many threads.
 */
public final class Http implements AutoCloseable {
    private static final long LARGEST_ANSWER = 128L << 20;
    private static final int MOST_REDIRECTS = 5;
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(2);

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECT_TIMEOUT)
            .build();
    private final String service;
    private final Manners manners;
    private final FailsafeExecutor<HttpResponse<byte[]>> failsafe;

    /**
     * What a service asks of its clients.
     *
     * @param interval the least time between two requests
     * @param timeout the time allowed for a whole answer
     * @param pauses the pause before each retry, in seconds, unless the service names one
     * @param isTransient whether an answer may be different on a retry
     */
    public record Manners(
            Duration interval, Duration timeout, int[] pauses, Predicate<HttpResponse<byte[]>> isTransient) {}

    /** A client for the service of this name. */
    public Http(String service, Manners manners) {
        this.service = service;
        this.manners = manners;
        RetryPolicy<HttpResponse<byte[]>> retries = RetryPolicy.<HttpResponse<byte[]>>builder()
                .handleIf((response, failure) -> mayPass(response, failure))
                .withMaxRetries(manners.pauses().length)
                .withDelayFn(attempt -> retryAfter(attempt.getLastResult())
                        .orElse(Duration.ofSeconds(
                                manners.pauses()[Math.min(attempt.getAttemptCount(), manners.pauses().length) - 1])))
                .build();
        RateLimiter<HttpResponse<byte[]>> rate = RateLimiter.<HttpResponse<byte[]>>smoothBuilder(manners.interval())
                .withMaxWaitTime(LONGEST_PAUSE)
                .build();
        failsafe = Failsafe.with(retries).compose(rate);
    }

    /** Starts a request for an encoded path below a service's base address, which may end in a slash. */
    public static HttpRequest.Builder request(URI base, String path) throws IOException {
        if (base.getHost() == null || !List.of("http", "https").contains(String.valueOf(base.getScheme()))) {
            throw new IOException("'" + base + "' is not a web address; start it with http:// or https://");
        }
        String prefix = base.toString();
        return HttpRequest.newBuilder(URI.create((prefix.endsWith("/") ? prefix : prefix + "/") + path))
                .header("User-Agent", "Ibid");
    }

    /** The last answer, whatever its status. */
    public HttpResponse<byte[]> send(HttpRequest.Builder request) throws IOException {
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            HttpResponse<byte[]> response = sendWithRetries(request.build());
            Optional<String> location = response.headers().firstValue("Location");
            if (response.statusCode() / 100 != 3 || location.isEmpty()) {
                return response;
            }
            request.uri(redirect(response.uri(), location.get()));
        }
        throw new IOException(service + " redirects without end");
    }

    private URI redirect(URI from, String location) throws IOException {
        URI to;
        try {
            to = from.resolve(location);
        } catch (IllegalArgumentException e) {
            throw new IOException(service + " redirects to something that is not an address", e);
        }
        if (!origin(to).equalsIgnoreCase(origin(from))) {
            throw new IOException(service + " redirects to " + origin(to) + ", and Ibid follows no redirect away from "
                    + origin(from));
        }
        return to;
    }

    private HttpResponse<byte[]> sendWithRetries(HttpRequest request) throws IOException {
        try {
            return failsafe.get(() -> sendOnce(request));
        } catch (FailsafeException e) {
            if (e.getCause() instanceof InterruptedException) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("the request to " + service + " was interrupted");
            }
            throw new IOException(service + " at " + origin(request.uri()) + " " + explain(e.getCause()), e);
        }
    }

    /** The request's own timeout would end with the headers, and let a stalled body hang for ever. */
    private HttpResponse<byte[]> sendOnce(HttpRequest request) throws IOException, InterruptedException {
        Future<HttpResponse<byte[]>> answer =
                client.sendAsync(request, BodyHandlers.limiting(BodyHandlers.ofByteArray(), LARGEST_ANSWER));
        try {
            return answer.get(manners.timeout().toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new HttpTimeoutException("timed out");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        } finally {
            answer.cancel(true);
        }
    }

    /** A host that refuses connections is not retried: the address is wrong, or the machine is offline. */
    private boolean mayPass(@Nullable HttpResponse<byte[]> response, @Nullable Throwable failure) {
        if (response == null) {
            return failure instanceof IOException && !(failure instanceof ConnectException);
        }
        return manners.isTransient().test(response)
                && retryAfter(response).orElse(Duration.ZERO).compareTo(LONGEST_PAUSE) <= 0;
    }

    private static Optional<Duration> retryAfter(@Nullable HttpResponse<byte[]> response) {
        return Optional.ofNullable(response)
                .flatMap(answer -> answer.headers().firstValue("Retry-After"))
                .filter(seconds -> seconds.matches("\\d{1,9}"))
                .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)));
    }

    private static String explain(@Nullable Throwable failure) {
        return switch (failure) {
            case ConnectException _ -> "cannot be reached";
            case HttpTimeoutException _ -> "did not answer in time";
            case null, default -> "broke off its answer (" + failure + ")";
        };
    }

    private static String origin(URI address) {
        return address.getScheme() + "://" + address.getHost() + (address.getPort() < 0 ? "" : ":" + address.getPort());
    }

    @Override
    public void close() {
        client.shutdownNow();
    }
}
