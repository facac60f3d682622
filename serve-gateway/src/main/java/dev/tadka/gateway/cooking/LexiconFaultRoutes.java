package dev.tadka.gateway.cooking;

import dev.tadka.diet.lexicon.LexiconFault;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Tells the form which lines of the user's lexicon files are not in force. */
@Hidden
@RestController
class LexiconFaultRoutes {
    record Faults(List<String> faults) {}

    private final CurrentGuardRules guardRules;

    LexiconFaultRoutes(CurrentGuardRules guardRules) {
        this.guardRules = guardRules;
    }

    @GetMapping("/kitchen/lexicon-faults")
    Faults list() {
        return new Faults(guardRules.get().lexicon().faults().stream()
                .map(LexiconFault::toString)
                .toList());
    }
}
