package dev.tadka.gateway.shelf;

import dev.tadka.gateway.guard.GuardRules;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** The form's call to scale and convert the card. It takes the lines themselves, since the dish may not be kept. */
@Hidden
@RestController
class MeasureRoutes {
    /** @param card its details are the notes alone */
    record Wish(
            @NotNull @Valid ShownRecipe card,
            @NotNull Double factor,
            @NotNull String units) {}

    record Measured(List<Measuring.Ingredient> ingredients, List<String> steps, List<String> notes) {}

    private final Supplier<GuardRules> guardRules;

    MeasureRoutes(Supplier<GuardRules> guardRules) {
        this.guardRules = guardRules;
    }

    @PostMapping("/kitchen/measure")
    Measured measure(@Valid @RequestBody Wish wish) {
        var measuring =
                Measuring.of(wish.factor(), wish.units(), guardRules.get().lexicon());
        ShownRecipe card = wish.card();
        List<String> notes = Objects.requireNonNullElse(card.details(), List.of());
        return new Measured(
                card.ingredients().stream().map(measuring::ingredient).toList(),
                card.steps().stream().map(measuring::step).toList(),
                notes.stream().map(measuring::note).toList());
    }
}
