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

public class AccessConfiguration {

    private static final int SHORTEST_TOKEN = 16;

    @Bean
    OperatorToken operatorToken(Environment environment, Install install) {
        String given = environment.getProperty("tadka.token", "").strip();
        String secret = given.isEmpty() ? SecretFile.readOrCreate(install.home().resolve("token")) : given;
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
