package dev.tadka.console.pages;

import dev.tadka.platform.access.OperatorAccess;
import dev.tadka.platform.web.Problems;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Opens the pages to a browser that has signed in. Its cookie opens no route of the API. */
@Configuration(proxyBeanMethods = false)
class PageAccess implements WebMvcConfigurer, HandlerInterceptor {
    static final String SIGN_IN = "/console/sign-in";
    private static final String OWN_FILES_ONLY = "default-src 'none'; script-src 'self'; connect-src 'self'; "
            + "style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    private final ConsolePass pass;

    PageAccess(ConsolePass pass) {
        this.pass = pass;
    }

    @Bean
    @Order(1)
    SecurityFilterChain pages(HttpSecurity http, OperatorAccess access) {
        return access.recognize(http.securityMatcher("/", "/console/**", "/assets/**"))
                .csrf(AbstractHttpConfigurer::disable)
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(OWN_FILES_ONLY)))
                .authorizeHttpRequests(routes -> routes.anyRequest().permitAll())
                .build();
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/console/**").excludePathPatterns(SIGN_IN);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws IOException {
        String csrf = pass.csrfToken(request).orElse(null);
        if (csrf == null) {
            if (request.getHeader("HX-Request") == null) {
                response.sendRedirect(signInAndReturn(request));
            } else {
                // The browser loads the whole page again, and so comes back to it after signing in.
                response.setHeader("HX-Refresh", "true");
            }
            return false;
        }
        request.setAttribute("csrf", csrf);
        if (!request.getMethod().equals("GET") && !pass.isCsrfToken(request, sentCsrfToken(request))) {
            throw Problems.of(HttpStatus.FORBIDDEN, "The form is out of date. Go back, and load the page again.");
        }
        return true;
    }

    /** An upload carries its token in a header, since its body is passed on unread. */
    private static @Nullable String sentCsrfToken(HttpServletRequest request) {
        String header = request.getHeader("X-CSRF-Token");
        return header == null ? request.getParameter("csrf") : header;
    }

    /** A form that was posted is not repeated after signing in, so only a page's address is remembered. */
    private static String signInAndReturn(HttpServletRequest request) {
        String asked =
                request.getRequestURI() + (request.getQueryString() == null ? "" : "?" + request.getQueryString());
        return request.getMethod().equals("GET")
                ? SIGN_IN + "?next=" + URLEncoder.encode(asked, StandardCharsets.UTF_8)
                : SIGN_IN;
    }
}
