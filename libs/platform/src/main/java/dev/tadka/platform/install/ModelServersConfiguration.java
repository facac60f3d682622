package dev.tadka.platform.install;

import dev.tadka.inference.ModelServers;
import dev.tadka.inference.OutsideKeys;
import dev.tadka.inference.ServerPool;
import java.time.Clock;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.env.Environment;

/** For the services that talk to models. */
@AutoConfiguration
@ConditionalOnClass(ModelServers.class)
public class ModelServersConfiguration {

    /** Lazy, since the platform's jar brings this class within sight of services that have no use for it. */
    @Bean
    @Lazy
    ModelServers modelServers(Install install, Environment settings) {
        return new ModelServers(
                install.folders().home(),
                install.folders().cache(),
                install.python(),
                OutsideKeys.from(settings::getProperty));
    }

    /** Spring binds its metrics. Only a service that sets the pause has one. */
    @Bean
    @ConditionalOnProperty("tadka.model-servers.pause")
    ServerPool serverPool(ModelServers servers, @Value("${tadka.model-servers.pause}") Duration pause, Clock clock) {
        return new ServerPool(servers, pause, clock);
    }
}
