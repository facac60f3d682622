package dev.tadka.console.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.platform.access.OperatorToken;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/** The pages' cookie and CSRF token. Both are signatures under the operator's token, so a new token ends them. */
@Component
class ConsolePass {
    private static final String COOKIE = "tadka_console";
    private static final Duration LIFE = Duration.ofDays(7);

    private final OperatorToken token;

    ConsolePass(OperatorToken token) {
        this.token = token;
    }

    boolean signIn(String candidate, HttpServletRequest request, HttpServletResponse response) {
        if (!token.matches(candidate.strip())) {
            return false;
        }
        String expiry = Long.toString(Instant.now().plus(LIFE).getEpochSecond());
        setCookie(expiry + "." + signature("cookie", expiry), LIFE, request, response);
        return true;
    }

    void signOut(HttpServletRequest request, HttpServletResponse response) {
        setCookie("", Duration.ZERO, request, response);
    }

    /** Empty unless the request is signed in. */
    Optional<String> csrfToken(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, COOKIE))
                .map(cookie -> cookie.getValue().split("\\.", 2))
                .filter(parts -> parts.length == 2
                        && parts[0].matches("\\d{1,12}")
                        && same(signature("cookie", parts[0]), parts[1]))
                .filter(parts -> Long.parseLong(parts[0]) > Instant.now().getEpochSecond())
                .map(parts -> signature("csrf", parts[0]));
    }

    static boolean same(String expected, @Nullable String given) {
        return given != null && MessageDigest.isEqual(expected.getBytes(UTF_8), given.getBytes(UTF_8));
    }

    // A cookie ignores ports, so the path is what keeps it from the other services on this host.
    private static void setCookie(
            String value, Duration life, HttpServletRequest request, HttpServletResponse response) {
        response.addHeader(
                HttpHeaders.SET_COOKIE,
                ResponseCookie.from(COOKIE, value)
                        .path("/console")
                        .httpOnly(true)
                        .secure(request.isSecure())
                        .sameSite("Strict")
                        .maxAge(life)
                        .build()
                        .toString());
    }

    private String signature(String purpose, String text) {
        return token.sign("console " + purpose + "\n" + text);
    }
}
