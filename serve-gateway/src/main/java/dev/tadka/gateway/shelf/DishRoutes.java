package dev.tadka.gateway.shelf;

import dev.tadka.contract.gateway.KeptDish;
import dev.tadka.gateway.guard.GuardRules;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.validation.constraints.PositiveOrZero;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

/** The form's calls for "My recipes". */
@Hidden
@RestController
@RequestMapping("/kitchen/dishes")
class DishRoutes {
    private static final int PAGE_SIZE = 30;

    record Shelf(List<DishStore.Heading> dishes, boolean more) {}

    private final DishStore dishes;
    private final DishRemoval removal;
    private final Supplier<GuardRules> guardRules;

    DishRoutes(DishStore dishes, DishRemoval removal, Supplier<GuardRules> guardRules) {
        this.guardRules = guardRules;
        this.dishes = dishes;
        this.removal = removal;
    }

    @GetMapping
    Shelf list(
            @RequestParam(defaultValue = "false") boolean favourites,
            @RequestParam(defaultValue = "0") @PositiveOrZero int page,
            @RequestParam(defaultValue = "") @Size(max = 200) String search) {
        List<DishStore.Heading> found = dishes.newest(favourites, search, (long) page * PAGE_SIZE, PAGE_SIZE + 1);
        return new Shelf(found.stream().limit(PAGE_SIZE).toList(), found.size() > PAGE_SIZE);
    }

    @GetMapping("/{id}")
    KeptDish show(@PathVariable UUID id) {
        return dishes.require(id);
    }

    @GetMapping("/{id}/export")
    ResponseEntity<ObjectNode> export(
            @PathVariable UUID id,
            @RequestParam(defaultValue = "1") double factor,
            @RequestParam(defaultValue = "written") String units) {
        var measuring = Measuring.of(factor, units, guardRules.get().lexicon());
        KeptDish kept = dishes.require(id);
        String name = kept.recipe()
                .title()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", " ")
                .strip();
        String file = (name.isEmpty() ? "recipe" : name.replace(' ', '-')) + ".jsonld";
        return ResponseEntity.ok()
                .contentType(MediaType.valueOf("application/ld+json"))
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        ContentDisposition.attachment().filename(file).build().toString())
                .body(DishExport.of(kept, measuring));
    }

    /** Takes several, since the page may be closing and have time for only one call. */
    @DeleteMapping("/{ids}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void forget(@PathVariable List<UUID> ids) {
        ids.forEach(removal::remove);
    }
}
