package dev.tadka.gateway.access;

import dev.tadka.platform.web.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Recognises the cook by her cookie. A browser sends that by itself, so a change also needs her page's CSRF token. */
final class CookFilter extends OncePerRequestFilter {
    private static final Set<String> READING = Set.of("GET", "HEAD");

    private final CookPass pass;

    CookFilter(CookPass pass) {
        this.pass = pass;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Optional<String> cookie =
                request.getHeader(HttpHeaders.AUTHORIZATION) == null ? pass.of(request) : Optional.empty();
        if (cookie.isPresent()) {
            if (!READING.contains(request.getMethod())
                    && !pass.isCsrfToken(cookie.get(), request.getHeader("X-CSRF-Token"))) {
                Problems.write(request, response, HttpStatus.FORBIDDEN, "X-CSRF-Token: must be the form's own token");
                return;
            }
            SecurityContext context = SecurityContextHolder.createEmptyContext();
            context.setAuthentication(UsernamePasswordAuthenticationToken.authenticated(
                    CookPass.ROLE, null, AuthorityUtils.createAuthorityList("ROLE_" + CookPass.ROLE)));
            SecurityContextHolder.setContext(context);
        }
        chain.doFilter(request, response);
    }
}
