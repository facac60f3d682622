package dev.tadka.gateway.shelf;

import dev.tadka.contract.gateway.DishKind;
import dev.tadka.contract.gateway.Understood;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.request.StandingRules;
import dev.tadka.gateway.cooking.Order;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The form's calls for "My rules". */
@Hidden
@RestController
@RequestMapping("/kitchen/rules")
class RuleRoutes {
    record Typed(@NotNull String text) {}

    record Rules(String text, List<StandingRules.Part> parts, Understood understood) {}

    private final Supplier<GuardRules> guardRules;
    private final HouseRules rules;

    RuleRoutes(Supplier<GuardRules> guardRules, HouseRules rules) {
        this.guardRules = guardRules;
        this.rules = rules;
    }

    @GetMapping
    Rules show() {
        return read(rules.text());
    }

    @PostMapping("/preview")
    Rules preview(@Valid @RequestBody Typed typed) {
        String text = typed.text().strip();
        if (text.length() > Order.LONGEST) {
            throw Problems.of(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    "Your rules have %d characters, and I can keep %d. Please shorten them."
                            .formatted(text.length(), Order.LONGEST));
        }
        return read(text);
    }

    /** The text is kept whole. Every reply names the parts that cannot be enforced, so none is trusted in vain. */
    @PutMapping
    Rules save(@Valid @RequestBody Typed typed) {
        Rules read = preview(typed);
        rules.set(read.text());
        return read;
    }

    private Rules read(String text) {
        StandingRules read = new RequestReader(guardRules.get().lexicon()).readRules(text);
        return new Rules(text, read.parts(), Understood.of(DishKind.RECIPE, read.rules()));
    }
}
