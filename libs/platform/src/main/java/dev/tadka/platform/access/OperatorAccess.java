package dev.tadka.platform.access;

import dev.tadka.platform.web.Problems;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;

/**
 * The base of every security chain. A service that opens some routes to others declares a chain of its own with a
 * {@code securityMatcher} and an {@code @Order}, and starts it from {@link #recognize}.
 */
public final class OperatorAccess {

    public static final String ROLE = "OPERATOR";

    private final OperatorToken token;

    OperatorAccess(OperatorToken token) {
        this.token = token;
    }

    /** Keeps no session, gives the token's bearer {@link #ROLE}, and refuses with a problem detail. It opens no route. */
    public HttpSecurity recognize(HttpSecurity http) {
        return http.sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .requestCache(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .addFilterBefore(new BearerFilter(ROLE, token::matches), AnonymousAuthenticationFilter.class)
                .exceptionHandling(refusals -> refusals.authenticationEntryPoint((request, response, _) -> {
                            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
                            Problems.write(
                                    request,
                                    response,
                                    HttpStatus.UNAUTHORIZED,
                                    "Send the header Authorization: Bearer TOKEN. The token is in $TADKA_HOME/token.");
                        })
                        .accessDeniedHandler((request, response, _) -> Problems.write(
                                request, response, HttpStatus.FORBIDDEN, "These credentials do not open this route.")));
    }
}
