package dev.tadka.gateway.shelf;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.DishKind;
import dev.tadka.contract.gateway.DishMarks;
import dev.tadka.contract.gateway.KeptDish;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.Answer;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The form's calls for her marks. Each sets one mark, so that a page left open cannot undo what another device saved. */
@Hidden
@RestController
@RequestMapping("/kitchen/dishes/{id}")
class MarkRoutes {
    record Favourite(@NotNull Boolean favourite) {}

    record Thumb(@Nullable Boolean liked) {}

    /** @param replaces the note that she saw when she began to write */
    record Note(
            @NotNull @Size(max = 1000) String note,
            @NotNull @Size(max = 1000) String replaces) {}

    /** @param replaces the lines that she saw when she began */
    record CorrectedLines(
            @NotNull @Valid ShownRecipe recipe,
            @NotNull @Valid ShownRecipe replaces) {}

    private final DishStore dishes;

    MarkRoutes(DishStore dishes) {
        this.dishes = dishes;
    }

    @PutMapping("/favourite")
    DishMarks favourite(@PathVariable UUID id, @Valid @RequestBody Favourite mark) {
        dishes.setFavourite(id, mark.favourite());
        return dishes.require(id).marks();
    }

    @PutMapping("/thumb")
    DishMarks thumb(@PathVariable UUID id, @RequestBody Thumb mark) {
        dishes.setLiked(id, mark.liked());
        return dishes.require(id).marks();
    }

    @PutMapping("/note")
    DishMarks note(@PathVariable UUID id, @Valid @RequestBody Note mark) {
        boolean saved = dishes.replaceNote(id, mark.replaces(), mark.note().strip()) == 1;
        DishMarks marks = dishes.require(id).marks();
        if (!saved) {
            throw Problems.conflict(
                    "Another device has saved the note “%s”. Save again to replace it.".formatted(marks.note()));
        }
        return marks;
    }

    @PutMapping("/correction")
    KeptDish correct(@PathVariable UUID id, @Valid @RequestBody CorrectedLines mark) {
        Answer lines = mark.recipe().tidied();
        if (!lines.complete()) {
            throw Problems.badField("recipe", "needs a title, an ingredient and a step");
        }
        DishRow row = dishes.requireRow(id);
        Dish served = row.served();
        if (served.kind() != DishKind.RECIPE) {
            throw Problems.conflict("Only a recipe can be corrected.");
        }
        boolean asSeen = row.kept()
                .recipe()
                .lines()
                .equals(new Answer(
                        mark.replaces().title(),
                        mark.replaces().ingredients(),
                        mark.replaces().steps()));
        String json = lines.equals(served.lines()) ? null : StoredJson.MAPPER.writeValueAsString(lines);
        if (!asSeen || dishes.replaceCorrection(id, lines.title(), row.corrected, json) == 0) {
            throw Problems.conflict("It has been changed on another device. Save again to replace that.");
        }
        return dishes.require(id);
    }

    @DeleteMapping("/correction")
    KeptDish takeCorrectionBack(@PathVariable UUID id) {
        DishRow row = dishes.requireRow(id);
        dishes.replaceCorrection(id, row.served().title(), row.corrected, null);
        return dishes.require(id);
    }
}
