package org.ibid.api.fetch;

import static org.ibid.api.InvalidOptionException.require;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Objects;
import org.ibid.api.InvalidOptionException;

/**
 * Where a service is, and the key that it takes. The key is never printed or stored.
 *
 * @param key empty for none
 */
public record Endpoint(URI address, String key) {
    public Endpoint {
        String host = address.getHost();
        boolean secure = "https".equals(address.getScheme());
        require(
                host != null && (secure || "http".equals(address.getScheme())),
                "A service's address starts with https:// or http://.");
        require(key.matches("\\p{Graph}*"), "The key holds a space or a character that no key has.");
        require(
                key.isEmpty() || secure || String.valueOf(host).matches("localhost|127(\\.\\d+){3}|\\[::1]"),
                "A key is not sent to another machine without encryption. Use an https:// address, or unset the key.");
    }

    /**
     * The service's public address, unless {@code IBID_OPENALEX_URL} or {@code IBID_EUROPEPMC_URL} names another. For
     * OpenAlex, the key is that in {@code OPENALEX_API_KEY}.
     */
    public static Endpoint of(Service service) {
        String address = variable("IBID_" + service + "_URL");
        if (!address.isEmpty()) {
            return of(service, address);
        }
        return of(
                service,
                switch (service) {
                    case OPENALEX -> "https://api.openalex.org";
                    case EUROPEPMC -> "https://www.ebi.ac.uk/europepmc/webservices/rest";
                });
    }

    /** The service at another address, with the key from the environment. */
    public static Endpoint of(Service service, String address) {
        try {
            return new Endpoint(new URI(address), service == Service.OPENALEX ? variable("OPENALEX_API_KEY") : "");
        } catch (URISyntaxException _) {
            throw new InvalidOptionException("'" + address + "' is not a web address.");
        }
    }

    private static String variable(String name) {
        return Objects.requireNonNullElse(System.getenv(name), "").strip();
    }

    @Override
    public String toString() {
        return address.toString();
    }
}
