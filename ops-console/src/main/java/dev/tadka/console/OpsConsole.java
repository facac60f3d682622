package dev.tadka.console;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;

@SpringBootApplication
@EnableJpaRepositories(considerNestedRepositories = true)
public class OpsConsole {

    public static void main(String[] arguments) {
        SpringApplication.run(OpsConsole.class, arguments);
    }
}
