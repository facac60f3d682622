package dev.tadka.platform.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.web.util.WebUtils;

/**
 * A cookie whose value is a text, a dot and the text's signature, so that replicas need no shared session. Its CSRF
 * token is a signature too.
 *
 * @param signature signs a purpose and a text; a signature for one purpose must be worthless for another
 */
public record SignedCookie(String name, String path, String sameSite, Duration life, BinaryOperator<String> signature) {

    /** The text in the request's cookie, if we signed it. */
    public Optional<String> read(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, name))
                .map(Cookie::getValue)
                .flatMap(value -> verify("cookie", value));
    }

    /** @param text without a dot */
    public void write(String text, HttpServletRequest request, HttpServletResponse response) {
        set(sign("cookie", text), life, request, response);
    }

    public void clear(HttpServletRequest request, HttpServletResponse response) {
        set("", Duration.ZERO, request, response);
    }

    public String csrfToken(String text) {
        return signature.apply("csrf", sign("cookie", text));
    }

    public boolean isCsrfToken(String text, @Nullable String candidate) {
        return candidate != null && same(csrfToken(text), candidate);
    }

    public String sign(String purpose, String text) {
        return text + "." + signature.apply(purpose, text);
    }

    /** The text of a value that was signed for this purpose. */
    public Optional<String> verify(String purpose, String value) {
        return Optional.of(value.split("\\.", 2)[0]).filter(text -> same(sign(purpose, text), value));
    }

    private void set(String value, Duration maxAge, HttpServletRequest request, HttpServletResponse response) {
        ResponseCookie cookie = ResponseCookie.from(name, value)
                .path(path)
                .httpOnly(true)
                // Behind a TLS proxy the browser must never send it over plain HTTP.
                .secure(request.isSecure() || "https".equalsIgnoreCase(request.getHeader("X-Forwarded-Proto")))
                .sameSite(sameSite)
                .maxAge(maxAge)
                .build();
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
    }

    private static boolean same(String expected, String given) {
        return MessageDigest.isEqual(expected.getBytes(UTF_8), given.getBytes(UTF_8));
    }
}
