package dev.tadka.gateway;

import dev.tadka.inference.ModelServers;
import dev.tadka.inference.OutsideKeys;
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
                install.home(), install.cache(), install.python(), OutsideKeys.from(environment::getProperty));
    }
}
