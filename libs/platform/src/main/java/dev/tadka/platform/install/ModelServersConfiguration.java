package dev.tadka.platform.install;

import dev.tadka.inference.ModelServers;
import dev.tadka.inference.OutsideKeys;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;

/** For the services that talk to models. */
@AutoConfiguration
@ConditionalOnClass(ModelServers.class)
public class ModelServersConfiguration {

    @Bean
    ModelServers modelServers(Install install, Environment settings) {
        return new ModelServers(
                install.home(), install.cache(), install.python(), OutsideKeys.from(settings::getProperty));
    }
}
