package dev.tadka.eval;

import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.inference.ModelServers;
import dev.tadka.platform.install.Install;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

@SpringBootApplication
public class EvalService {

    public static void main(String[] arguments) {
        SpringApplication.run(EvalService.class, arguments);
    }

    @Bean
    Lexicon lexicon(Install install) {
        return Lexicon.withUserFiles(install.lexiconFolder());
    }

    @Bean
    RequestReader requestReader(Lexicon lexicon) {
        return new RequestReader(lexicon);
    }

    @Bean
    RecipeChecker recipeChecker(Lexicon lexicon) {
        return new RecipeChecker(lexicon);
    }

    @Bean
    ModelServers modelServers(Install install, @Value("${tadka.backend-key:}") String backendKey) {
        return new ModelServers(install.home(), install.cache(), install.python(), backendKey);
    }
}
