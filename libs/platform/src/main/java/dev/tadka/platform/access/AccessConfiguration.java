package dev.tadka.platform.access;

import dev.tadka.platform.install.Install;
import jakarta.servlet.DispatcherType;
import org.springframework.context.annotation.Bean;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.core.env.Environment;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;

public class AccessConfiguration {

    private static final int SHORTEST_TOKEN = 16;
    private static final String MEASURER = "MEASURER";

    @Bean
    OperatorToken operatorToken(Environment environment, Install install) {
        String given = environment.getProperty("tadka.token", "").strip();
        String secret =
                given.isEmpty() ? SecretFile.readOrCreate(install.folders().tokenFile()) : given;
        if (secret.length() < SHORTEST_TOKEN) {
            throw new IllegalStateException(
                    "The operator's token must have at least " + SHORTEST_TOKEN + " characters");
        }
        return new OperatorToken(secret);
    }

    @Bean
    OperatorAccess operatorAccess(OperatorToken token) {
        return new OperatorAccess(token);
    }

    @Bean
    @Order(Ordered.HIGHEST_PRECEDENCE)
    SecurityFilterChain measurements(HttpSecurity http, OperatorAccess access, OperatorToken token) {
        return access.recognize(http.securityMatcher("/actuator/prometheus"))
                .csrf(AbstractHttpConfigurer::disable)
                .addFilterBefore(
                        new BearerFilter(MEASURER, token.measurementKey()::accepts),
                        AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(routes -> routes.anyRequest().hasAnyRole(MEASURER, OperatorAccess.ROLE))
                .build();
    }

    @Bean
    @Order(Ordered.LOWEST_PRECEDENCE)
    SecurityFilterChain closedByDefault(HttpSecurity http, OperatorAccess access) {
        return access.recognize(http)
                // No browser sends a bearer token by itself, so there is no request to forge.
                .csrf(AbstractHttpConfigurer::disable)
                .authorizeHttpRequests(
                        routes -> routes.dispatcherTypeMatchers(DispatcherType.ASYNC, DispatcherType.ERROR)
                                .permitAll()
                                .requestMatchers("/actuator/health", "/actuator/health/**")
                                .permitAll()
                                .anyRequest()
                                .hasRole(OperatorAccess.ROLE))
                .build();
    }
}
