package dev.tadka.ingest;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;

@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
public final class IngestService {
    private IngestService() {}

    public static void main(String[] arguments) {
        SpringApplication.run(IngestService.class, arguments);
    }
}
