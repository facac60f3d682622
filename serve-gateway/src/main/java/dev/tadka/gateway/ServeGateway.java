package dev.tadka.gateway;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
@EnableConfigurationProperties(GatewaySettings.class)
public class ServeGateway {
    public static void main(String[] arguments) {
        SpringApplication.run(ServeGateway.class, arguments);
    }
}
