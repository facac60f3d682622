package dev.tadka.gen;

import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.platform.install.Install;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

@SpringBootApplication
public class GenService {
    public static void main(String[] arguments) {
        SpringApplication.run(GenService.class, arguments);
    }

    @Bean
    LexiconFolder lexicons(Install install) {
        return new LexiconFolder(install.folders().lexiconFolder());
    }
}
