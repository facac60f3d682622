package dev.tadka.train;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class TrainCoordinator {

    public static void main(String[] args) {
        SpringApplication.run(TrainCoordinator.class, args);
    }
}
