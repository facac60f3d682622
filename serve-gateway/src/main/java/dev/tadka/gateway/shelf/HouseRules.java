package dev.tadka.gateway.shelf;

import dev.tadka.gateway.storage.Choices;
import org.springframework.stereotype.Component;

/** The cook's standing rules, kept in her own words so that a better reader understands them better. */
@Component
public class HouseRules {
    private static final String CHOICE = "house-rules";

    private final Choices choices;

    HouseRules(Choices choices) {
        this.choices = choices;
    }

    public String text() {
        return choices.get(CHOICE).orElse("");
    }

    void set(String text) {
        choices.set(CHOICE, text);
    }
}
