package dev.tadka.ingest.classify;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.diet.tagging.DietTag;
import dev.tadka.diet.tagging.DietTagger;
import dev.tadka.diet.tagging.Evidence;
import dev.tadka.ingestion.read.recipe.Source;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ClassifyRoutes {
    private static final int LIMIT = Source.MAX_RECIPE_CHARS;

    private final LexiconFolder lexicons;

    ClassifyRoutes(LexiconFolder lexicons) {
        this.lexicons = lexicons;
    }

    record RecipeText(
            @Size(max = LIMIT) @Nullable String title,
            @NotNull @Size(max = 1000) List<@NotNull @Size(max = LIMIT) String> ingredients,
            @Size(max = 1000) @Nullable List<@NotNull @Size(max = LIMIT) String> steps) {}

    record ClassifyRequest(@NotNull @Size(max = 1000) List<@NotNull @Valid RecipeText> recipes) {}

    record Classified(Diet diet, List<Allergen> allergens, List<Evidence> evidence, List<String> unknown) {}

    record ClassifyReply(List<Classified> results) {}

    @Operation(summary = "Tag up to 1,000 recipes with diet and allergens, without storing them")
    @PostMapping("/api/v1/diet/classify")
    ClassifyReply classify(@Valid @RequestBody ClassifyRequest request) {
        DietTagger tagger = new DietTagger(lexicons.current());
        return new ClassifyReply(request.recipes().parallelStream()
                .map(recipe -> tag(recipe, tagger))
                .toList());
    }

    private static Classified tag(RecipeText recipe, DietTagger tagger) {
        DietTag tag = tagger.tag(
                requireNonNullElse(recipe.title(), ""),
                recipe.ingredients(),
                requireNonNullElse(recipe.steps(), List.of()));
        return new Classified(tag.diet(), tag.allergens(), tag.evidence(), tag.unknownIngredients());
    }
}
