package dev.tadka.gateway;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gateway.guard.GuardLimits;
import dev.tadka.gateway.guard.Rulebook;
import dev.tadka.inference.ModelServers;
import dev.tadka.platform.install.Install;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
@EnableConfigurationProperties(GatewaySettings.class)
public class ServeGateway {
    public static void main(String[] arguments) {
        SpringApplication.run(ServeGateway.class, arguments);
    }

    @Bean
    ModelServers modelServers(Install install, Environment environment) {
        return new ModelServers(
                install.home(), install.cache(), install.python(), environment.getProperty("tadka.backend-key"));
    }

    @Bean
    Rulebook rulebook(Install install, GatewaySettings settings) {
        return Rulebook.of(
                Lexicon.withUserFiles(install.lexiconFolder()),
                new GuardLimits(
                        settings.maxIngredients(), settings.maxSteps(), settings.maxRewrites(), settings.maxCalls()));
    }
}
