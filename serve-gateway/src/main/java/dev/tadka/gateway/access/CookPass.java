package dev.tadka.gateway.access;

import dev.tadka.platform.access.OperatorToken;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/**
 * The cook's cookie, her CSRF token and invitations. Each is a signature under the operator's token and the
 * passphrase, so replicas share no session, and changing either secret signs every device out.
 */
@Component
public class CookPass {
    public static final String ROLE = "COOK";

    private static final String COOKIE = "tadka_cook";
    /** The longest that browsers keep a cookie. Each visit renews it. */
    private static final Duration COOKIE_LIFE = Duration.ofDays(400);

    private static final Pattern INVITATION = Pattern.compile("(\\d{1,12})\\.[\\w-]+");

    private final OperatorToken token;
    private final Passphrase passphrase;

    CookPass(OperatorToken token, Passphrase passphrase) {
        this.token = token;
        this.passphrase = passphrase;
    }

    /** The request's cookie, if it is one of ours. */
    Optional<String> of(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, COOKIE))
                .map(Cookie::getValue)
                .filter(value -> isSigned("cookie", value));
    }

    /** Gives the browser a cookie, or renews the one it has, and returns its value. */
    String grant(HttpServletRequest request, HttpServletResponse response) {
        String value =
                of(request).orElseGet(() -> signed("cookie", UUID.randomUUID().toString()));
        ResponseCookie cookie = ResponseCookie.from(COOKIE, value)
                .path("/")
                .httpOnly(true)
                // Behind a TLS proxy the browser must never send it over plain HTTP.
                .secure(request.isSecure() || "https".equalsIgnoreCase(request.getHeader("X-Forwarded-Proto")))
                .sameSite("Lax")
                .maxAge(COOKIE_LIFE)
                .build();
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
        return value;
    }

    String csrfToken(String cookie) {
        return signature("csrf", cookie);
    }

    boolean isCsrfToken(String cookie, @Nullable String candidate) {
        return candidate != null && same(csrfToken(cookie), candidate);
    }

    String invitation(Instant expiry) {
        return signed("invitation", String.valueOf(expiry.getEpochSecond()));
    }

    boolean invites(String invitation, Instant now) {
        Matcher parts = INVITATION.matcher(invitation);
        return parts.matches()
                && isSigned("invitation", invitation)
                && now.getEpochSecond() < Long.parseLong(parts.group(1));
    }

    private String signed(String purpose, String text) {
        return text + "." + signature(purpose, text);
    }

    private boolean isSigned(String purpose, String value) {
        int dot = value.indexOf('.');
        return dot > 0 && same(signed(purpose, value.substring(0, dot)), value);
    }

    private String signature(String purpose, String text) {
        return token.sign(String.join("\n", purpose, passphrase.hash().orElse(""), text));
    }

    private static boolean same(String expected, String given) {
        return MessageDigest.isEqual(expected.getBytes(StandardCharsets.UTF_8), given.getBytes(StandardCharsets.UTF_8));
    }
}
