package dev.tadka.gateway.cookbook;

import dev.tadka.cookbook.household.FoodTags;
import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The cookbook page's calls that change one recipe. Each names the version that she saw, and gives the new one. */
@Hidden
@RestController
@RequestMapping("/kitchen/cookbook/recipes/{id}")
class EditingRoutes {
    record Tags(
            @NotNull Diet diet, @NotNull @Size(max = 100) List<@NotNull Allergen> allergens) {
        FoodTags named() {
            return new FoodTags(
                    diet.wireName(), allergens.stream().map(Allergen::wireName).toList());
        }
    }

    record Retagging(
            @NotNull @Valid Tags seen, @NotNull @Valid Tags wanted) {}

    record Removal(@NotNull Boolean removed) {}

    record Changed(long version) {}

    private final Cookbook cookbook;

    EditingRoutes(Cookbook cookbook) {
        this.cookbook = cookbook;
    }

    @PutMapping
    Changed edit(@PathVariable String id, @RequestParam long version, @Valid @RequestBody RecipeForm form) {
        return new Changed(cookbook.edit(id, version, form));
    }

    @PutMapping("/tags")
    Changed correct(@PathVariable String id, @RequestParam long version, @Valid @RequestBody Retagging tags) {
        return new Changed(
                cookbook.correct(id, version, tags.seen().named(), tags.wanted().named()));
    }

    @PutMapping("/removal")
    Changed remove(@PathVariable String id, @RequestParam long version, @Valid @RequestBody Removal removal) {
        return new Changed(cookbook.setRemoved(id, version, removal.removed()));
    }
}
