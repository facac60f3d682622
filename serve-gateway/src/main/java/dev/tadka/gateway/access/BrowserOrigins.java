package dev.tadka.gateway.access;

import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.CorsConfigurationSource;

/** The sites whose pages may call {@code /v1} with a key. Credentials are never allowed, so no cookie is involved. */
final class BrowserOrigins implements CorsConfigurationSource {
    private static final Pattern ORIGIN =
            Pattern.compile("[a-z][a-z0-9+.-]*://(?:[\\w.-]+|\\[[0-9a-f:]+])(?::\\d{1,5})?");
    private static final Pattern USUAL_PORT = Pattern.compile("^(http://.*):80$|^(https://.*):443$");

    private final CorsConfiguration listed = new CorsConfiguration();

    BrowserOrigins(List<String> origins) {
        listed.setAllowedOrigins(origins.stream().map(BrowserOrigins::asSent).toList());
        listed.setAllowedMethods(List.of("GET", "POST"));
        // OpenAI's clients send headers of their own, which change from one version to the next.
        listed.addAllowedHeader(CorsConfiguration.ALL);
        listed.setExposedHeaders(List.of("Tadka-Guard", HttpHeaders.RETRY_AFTER));
        listed.setAllowPrivateNetwork(true);
        listed.setMaxAge(Duration.ofMinutes(10));
    }

    /** Another origin gets no CORS header, which stops a browser, and not a desktop program that happens to send one. */
    @Override
    public @Nullable CorsConfiguration getCorsConfiguration(HttpServletRequest request) {
        return listed.checkOrigin(request.getHeader(HttpHeaders.ORIGIN)) == null ? null : listed;
    }

    /** A browser sends an origin in lower case, with no slash at its end and no port that is the scheme's own. */
    private static String asSent(String given) {
        String origin = given.strip().toLowerCase(Locale.ROOT).replaceFirst("/$", "");
        if (!ORIGIN.matcher(origin).matches()) {
            throw new IllegalArgumentException("TADKA_GATEWAY_ORIGINS must list origins such as http://localhost:3000,"
                    + " with no path or wildcard, not \"" + given + "\"");
        }
        return USUAL_PORT.matcher(origin).replaceFirst("$1$2");
    }
}
