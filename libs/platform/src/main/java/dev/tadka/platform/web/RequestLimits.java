package dev.tadka.platform.web;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Locale;
import org.springframework.http.HttpStatus;
import org.springframework.web.filter.OncePerRequestFilter;

/** Refuses, before reading it, a request that is too large or whose query holds what PostgreSQL cannot store. */
class RequestLimits extends OncePerRequestFilter {

    static final int LARGEST_BODY_MIB = 16;
    static final long LARGEST_BODY_BYTES = LARGEST_BODY_MIB * 1024L * 1024;

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        boolean upload = requireNonNullElse(request.getContentType(), "")
                .toLowerCase(Locale.ROOT)
                .startsWith("multipart/");
        if (!upload && request.getContentLengthLong() > LARGEST_BODY_BYTES) {
            Problems.write(
                    request,
                    response,
                    HttpStatus.CONTENT_TOO_LARGE,
                    "body: must be at most " + LARGEST_BODY_MIB + " MiB");
        } else if (requireNonNullElse(request.getQueryString(), "").contains("%00")) {
            Problems.write(request, response, HttpStatus.BAD_REQUEST, "query: must not hold a NUL character");
        } else {
            chain.doFilter(request, response);
        }
    }
}
