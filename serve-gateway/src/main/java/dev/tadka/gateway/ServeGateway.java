package dev.tadka.gateway;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableJpaRepositories(considerNestedRepositories = true)
@EnableScheduling
@EnableConfigurationProperties(GatewaySettings.class)
public class ServeGateway {
    public static void main(String[] arguments) {
        SpringApplication.run(ServeGateway.class, arguments);
    }
}
