package dev.tadka.platform;

import dev.tadka.platform.access.AccessConfiguration;
import dev.tadka.platform.artifacts.ArtifactsConfiguration;
import dev.tadka.platform.install.InstallConfiguration;
import dev.tadka.platform.jobs.JobsConfiguration;
import dev.tadka.platform.web.WebConfiguration;
import java.time.Clock;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/** Gives a service the whole platform by being on its class path. */
@AutoConfiguration(
        beforeName = {
            "org.springframework.boot.flyway.autoconfigure.FlywayAutoConfiguration",
            "org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration",
            "org.springframework.boot.security.autoconfigure.web.servlet.ServletWebSecurityAutoConfiguration",
            "org.springframework.boot.security.autoconfigure.actuate.web.servlet.ManagementWebSecurityAutoConfiguration",
            "org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration"
        })
@Import({
    InstallConfiguration.class,
    AccessConfiguration.class,
    WebConfiguration.class,
    ArtifactsConfiguration.class,
    JobsConfiguration.class
})
public class PlatformAutoConfiguration {

    @Bean
    @ConditionalOnMissingBean
    Clock systemClock() {
        return Clock.systemUTC();
    }
}
