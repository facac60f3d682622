package dev.tadka.console.pages;

import dev.tadka.platform.access.OperatorToken;
import dev.tadka.platform.access.SignedCookie;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/**
 * The pages' cookie and CSRF token. Both are signatures under the operator's token, so a new token ends them. The
 * cookie names a session: the second in which it expires, and a random part that sets it apart from every other.
 */
@Component
class ConsolePass {
    private static final Duration LIFE = Duration.ofDays(7);

    /** It is kept until its cookie would have expired anyway. */
    @Entity(name = "ended_session")
    @SuppressWarnings("NullAway.Init")
    static final class EndedSession {
        @Id
        String id;

        Instant expiresAt;
    }

    interface EndedSessions extends JpaRepository<EndedSession, String> {
        @Transactional
        @Modifying
        @NativeQuery("""
                WITH expired AS (DELETE FROM ended_session WHERE expires_at < :now)
                INSERT INTO ended_session VALUES (:id, :expiresAt) ON CONFLICT DO NOTHING
                """)
        void add(String id, Instant expiresAt, Instant now);
    }

    private final OperatorToken token;
    private final EndedSessions ended;
    private final Clock clock;
    private final SignedCookie cookie;

    ConsolePass(OperatorToken token, EndedSessions ended, Clock clock) {
        this.token = token;
        this.ended = ended;
        this.clock = clock;
        // A cookie ignores ports, so the path is what keeps it from the other services on this host.
        this.cookie = new SignedCookie(
                "tadka_console",
                "/console",
                "Strict",
                LIFE,
                (purpose, text) -> token.sign("console " + purpose + "\n" + text));
    }

    boolean signIn(String candidate, HttpServletRequest request, HttpServletResponse response) {
        if (!token.matches(candidate.strip())) {
            return false;
        }
        cookie.write(clock.instant().plus(LIFE).getEpochSecond() + "_" + UUID.randomUUID(), request, response);
        return true;
    }

    void signOut(HttpServletRequest request, HttpServletResponse response) {
        cookie.read(request).ifPresent(session -> ended.add(session, expiry(session), clock.instant()));
        cookie.clear(request, response);
    }

    /** Empty unless the request is signed in. */
    Optional<String> csrfToken(HttpServletRequest request) {
        return cookie.read(request)
                .filter(session -> expiry(session).isAfter(clock.instant()) && !ended.existsById(session))
                .map(cookie::csrfToken);
    }

    boolean isCsrfToken(HttpServletRequest request, @Nullable String candidate) {
        return cookie.read(request)
                .filter(session -> cookie.isCsrfToken(session, candidate))
                .isPresent();
    }

    private static Instant expiry(String session) {
        return Instant.ofEpochSecond(Long.parseLong(session.split("_")[0]));
    }
}
