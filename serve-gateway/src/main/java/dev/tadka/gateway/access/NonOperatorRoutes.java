package dev.tadka.gateway.access;

import dev.tadka.gateway.GatewaySettings;
import dev.tadka.platform.access.BearerFilter;
import dev.tadka.platform.access.OperatorAccess;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;

/**
 * The routes that are open to others than the operator; the platform closes all the rest. Spring's own CSRF check
 * needs a session or a second cookie, so {@link CookFilter} does that job with a token tied to the cook's cookie.
 */
@Configuration(proxyBeanMethods = false)
class NonOperatorRoutes {
    private static final String OWN_CONTENT_ONLY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
                    + " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    /** The form's page decides for itself whether to show the form or ask for the passphrase. */
    @Bean
    @Order(1)
    SecurityFilterChain pages(HttpSecurity http, OperatorAccess access) {
        return access.recognize(http.securityMatcher("/", "/cookbook", "/sign-in", "/assets/**"))
                .csrf(AbstractHttpConfigurer::disable)
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(OWN_CONTENT_ONLY))
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.NO_REFERRER)))
                .authorizeHttpRequests(routes -> routes.anyRequest().permitAll())
                .build();
    }

    @Bean
    @Order(2)
    SecurityFilterChain cook(HttpSecurity http, OperatorAccess access, CookPass pass) {
        return access.recognize(http.securityMatcher("/kitchen/**", "/api/v1/recipes"))
                .csrf(AbstractHttpConfigurer::disable)
                .addFilterBefore(new CookFilter(pass), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(routes -> routes.anyRequest().hasAnyRole(CookPass.ROLE, OperatorAccess.ROLE))
                .build();
    }

    @Bean
    @Order(3)
    SecurityFilterChain programs(HttpSecurity http, OperatorAccess access, AskKeys keys, GatewaySettings settings) {
        return access.recognize(http.securityMatcher("/v1/**"))
                .cors(cors -> cors.configurationSource(new BrowserOrigins(settings.origins())))
                .csrf(AbstractHttpConfigurer::disable)
                .addFilterBefore(new BearerFilter(AskKeys.ROLE, keys::accepts), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(routes -> routes.anyRequest().hasAnyRole(AskKeys.ROLE, OperatorAccess.ROLE))
                .build();
    }
}
