package dev.tadka.gateway.household;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.storage.Choices;
import dev.tadka.platform.access.OperatorAccess;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The form's calls for "My rules": all of them at once, and those for everyone. */
@Hidden
@RestController
@RequestMapping("/kitchen/rules")
class RuleRoutes {
    /** @param replaces the text that she saw when she began to write. Only the operator may save without having seen it */
    record Typed(@NotNull String text, @Nullable String replaces) {}

    record AllRules(@JsonUnwrapped RulesAsRead forEveryone, List<PersonRoutes.ShownPerson> people) {}

    private final Supplier<GuardRules> guardRules;
    private final Household household;
    private final Choices choices;
    private final Clock clock;

    RuleRoutes(Supplier<GuardRules> guardRules, Household household, Choices choices, Clock clock) {
        this.guardRules = guardRules;
        this.household = household;
        this.choices = choices;
        this.clock = clock;
    }

    @GetMapping
    AllRules show() {
        Lexicon lexicon = guardRules.get().lexicon();
        return new AllRules(
                RulesAsRead.of(household.rulesForEveryone(), lexicon),
                household.reread().stream()
                        .map(person -> PersonRoutes.ShownPerson.of(person, lexicon, clock))
                        .toList());
    }

    @PostMapping("/preview")
    RulesAsRead preview(@Valid @RequestBody Typed typed) {
        return RulesAsRead.of(typed.text(), guardRules.get().lexicon());
    }

    @PutMapping
    RulesAsRead save(@Valid @RequestBody Typed typed, HttpServletRequest request) {
        RulesAsRead read = preview(typed);
        if (typed.replaces() == null && request.isUserInRole(OperatorAccess.ROLE)) {
            choices.set(Household.RULES_FOR_EVERYONE, read.text());
        } else if (!choices.replace(
                Household.RULES_FOR_EVERYONE, requireNonNullElse(typed.replaces(), ""), read.text())) {
            throw Problems.conflict("Another device has changed these rules.");
        }
        return read;
    }
}
