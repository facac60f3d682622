package dev.tadka.ingest.fetch;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Where the operator's sources are downloaded from.
 *
 * @param contact an e-mail address or a web page for the User-Agent, which Wikimedia requires
 * @param gutenberg a mirror, since Project Gutenberg's own site is for people only
 * @param redirects further servers, such as {@code https://mirror.example}, to which a redirect may lead
 * @param wikiPause between two requests to Wikimedia
 * @param gutenbergPause between two requests to the mirror
 */
@ConfigurationProperties("tadka.ingest.fetch")
public record FetchSettings(
        @DefaultValue("") String contact,
        @DefaultValue("https://en.wikibooks.org/w/api.php") URI wikibooks,
        @DefaultValue("https://en.wikipedia.org/w/api.php") URI wikipedia,
        @DefaultValue("https://gutenberg.pglaf.org") URI gutenberg,
        @DefaultValue List<URI> redirects,
        @DefaultValue("1s") Duration wikiPause,
        @DefaultValue("2s") Duration gutenbergPause) {

    public FetchSettings {
        if (!contact.matches("[ -~&&[^()]]*")) {
            throw new IllegalArgumentException("The contact must be one line of ASCII without round brackets");
        }
        redirects = List.copyOf(redirects);
        Stream.concat(Stream.of(wikibooks, wikipedia, gutenberg), redirects.stream())
                .filter(address -> address.getHost() == null || port(address) < 0)
                .findFirst()
                .ifPresent(address -> {
                    throw new IllegalArgumentException("Not an http or https address: " + address);
                });
    }

    /** The scheme and the port count too, so a redirect cannot drop TLS or reach another service of the same host. */
    boolean allows(URI address) {
        return Stream.concat(Stream.of(wikibooks, wikipedia, gutenberg), redirects.stream())
                .anyMatch(server -> server.getScheme().equalsIgnoreCase(address.getScheme())
                        && server.getHost().equalsIgnoreCase(address.getHost())
                        && port(server) == port(address));
    }

    String userAgent() {
        return "TadkaBot/0.1 %sJava-http-client/%d"
                .formatted(
                        contact.isBlank() ? "" : "(" + contact.strip() + ") ",
                        Runtime.version().feature());
    }

    private static int port(URI address) {
        boolean secure = "https".equalsIgnoreCase(address.getScheme());
        if (!secure && !"http".equalsIgnoreCase(address.getScheme())) {
            return -1;
        }
        int usual = secure ? 443 : 80;
        return address.getPort() < 0 ? usual : address.getPort();
    }
}
