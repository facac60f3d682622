package dev.tadka.gateway.access;

import dev.tadka.platform.access.OperatorToken;
import dev.tadka.platform.access.SignedCookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * The cook's cookie, her CSRF token and invitations. Each is a signature under the operator's token and the
 * passphrase, so replicas share no session, and changing either secret signs every device out.
 */
@Component
public class CookPass {
    public static final String ROLE = "COOK";

    /** The longest that browsers keep a cookie. Each visit renews it. */
    private static final Duration COOKIE_LIFE = Duration.ofDays(400);

    private final SignedCookie cookie;

    CookPass(OperatorToken token, Passphrase passphrase) {
        this.cookie = new SignedCookie(
                "tadka_cook",
                "/",
                "Lax",
                COOKIE_LIFE,
                (purpose, text) ->
                        token.sign(String.join("\n", purpose, passphrase.hash().orElse(""), text)));
    }

    /** The device that the request's cookie names, if it is one of ours. */
    Optional<String> of(HttpServletRequest request) {
        return cookie.read(request);
    }

    /** Gives the browser a cookie, or renews the one it has, and returns its CSRF token. */
    String grant(HttpServletRequest request, HttpServletResponse response) {
        String device = of(request).orElseGet(() -> UUID.randomUUID().toString());
        cookie.write(device, request, response);
        return cookie.csrfToken(device);
    }

    boolean isCsrfToken(String device, @Nullable String candidate) {
        return cookie.isCsrfToken(device, candidate);
    }

    String invitation(Instant expiry) {
        return cookie.sign("invitation", String.valueOf(expiry.getEpochSecond()));
    }

    boolean invites(String invitation, Instant now) {
        return cookie.verify("invitation", invitation)
                .filter(expiry -> now.getEpochSecond() < Long.parseLong(expiry))
                .isPresent();
    }
}
