package dev.tadka.console;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class OpsConsole {

    public static void main(String[] arguments) {
        SpringApplication.run(OpsConsole.class, arguments);
    }
}
