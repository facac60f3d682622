package dev.tadka.ingest;

import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.platform.install.Install;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;

@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
public final class IngestService {
    private IngestService() {}

    @Bean
    static LexiconFolder lexicons(Install install) {
        return new LexiconFolder(install.folders().lexiconFolder());
    }

    public static void main(String[] arguments) {
        SpringApplication.run(IngestService.class, arguments);
    }
}
