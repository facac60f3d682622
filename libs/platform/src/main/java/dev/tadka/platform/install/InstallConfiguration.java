package dev.tadka.platform.install;

import org.flywaydb.core.Flyway;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.support.SQLExceptionSubclassTranslator;
import org.springframework.jdbc.support.SQLExceptionTranslator;

public class InstallConfiguration {

    @Bean
    Install install(Environment environment) {
        return Install.from(environment);
    }

    @Bean
    JdbcConnectionDetails database(Environment environment) {
        String given = environment.getProperty("tadka.database-url", "");
        if (given.isBlank()) {
            throw new IllegalStateException("Set TADKA_DATABASE_URL, or start the services with ./tadka up");
        }
        DatabaseUrl url = DatabaseUrl.parse(given);
        return new JdbcConnectionDetails() {
            @Override
            public String getJdbcUrl() {
                return url.jdbcUrl();
            }

            @Override
            public String getUsername() {
                return url.user();
            }

            @Override
            public String getPassword() {
                return url.password();
            }
        };
    }

    /** JPA then names a lost connection as {@code JdbcClient} does, so that callers can tell it from other faults. */
    @Bean
    SQLExceptionTranslator sqlExceptionTranslator() {
        return new SQLExceptionSubclassTranslator();
    }

    /** The platform's tables live in each service's schema under a history of their own, so both count from 1. */
    @Bean
    FlywayMigrationStrategy platformTablesFirst() {
        return service -> {
            Flyway.configure()
                    .configuration(service.getConfiguration())
                    // With beans made ahead of time, Spring gives it a provider that lists the service's own scripts.
                    .resourceProvider(null)
                    .locations("classpath:db/platform")
                    .table("platform_schema_history")
                    .load()
                    .migrate();
            service.migrate();
        };
    }
}
