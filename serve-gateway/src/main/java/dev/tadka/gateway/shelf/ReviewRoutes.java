package dev.tadka.gateway.shelf;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tadka.contract.gateway.Understood;
import dev.tadka.cookbook.choice.RecipeScreen;
import dev.tadka.cookbook.household.FoodTags;
import dev.tadka.cookbook.household.RecipeTagger;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.cooking.Order;
import dev.tadka.gateway.cooking.Orders;
import dev.tadka.gateway.corpus.ServedCorpus;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.household.Household;
import dev.tadka.gateway.household.MealRules;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The form's calls for the chips, and for the lines of the card beneath them that belie them. */
@Hidden
@RestController
@RequestMapping("/kitchen")
class ReviewRoutes {
    record Asked(
            @NotNull @Size(max = Order.LONGEST) String request,
            @Nullable @Size(max = 30) List<@NotNull @Size(max = Order.LONGEST) String> earlier,
            @Nullable @Size(max = 50) List<@NotNull String> notEating) {}

    /**
     * @param asked what led to the card
     * @param typed the next request, once she has begun to type one
     * @param recipeId of the recipe of the cookbook that the card was made from
     */
    record OnShow(
            @NotNull @Valid ShownRecipe card,
            @NotNull @Valid Asked asked,
            @Nullable @Size(max = Order.LONGEST) String typed,
            @Nullable @Size(max = 100) String recipeId) {}

    /** Why a line is flagged, the gravest first. */
    enum Cause {
        RULES,
        ASKED,
        TYPED,
        /** It breaks nothing that is known, but she has to check it herself. */
        DOUBT;

        @JsonValue
        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record Flag(ShownRecipe.Part part, int index, Cause cause, String reason) {}

    /** The chips and the flags come from one reading of her rules, so that they cannot disagree. */
    record Review(Understood understood, List<Flag> flags) {}

    private final Orders orders;
    private final Household household;
    private final ServedCorpus corpus;
    private final Supplier<GuardRules> guardRules;

    ReviewRoutes(Orders orders, Household household, ServedCorpus corpus, Supplier<GuardRules> guardRules) {
        this.corpus = corpus;
        this.orders = orders;
        this.household = household;
        this.guardRules = guardRules;
    }

    @PostMapping("/understand")
    Understood understand(@Valid @RequestBody Asked asked) {
        return read(asked, household.rulesWithout(asked.notEating())).summary();
    }

    @PostMapping("/review")
    Review review(@Valid @RequestBody OnShow onShow) {
        Lexicon lexicon = guardRules.get().lexicon();
        MealRules standing = household.rulesWithout(onShow.asked().notEating());
        Order asked = read(onShow.asked(), standing);
        Order latest = onShow.typed() == null ? asked : orders.read(onShow.typed(), List.of(), standing);

        // Her rules are tried alone, since an exception that an old request made does not answer a newer rule.
        var causes = new LinkedHashMap<CookRequest, Cause>();
        causes.put(standing.rules(), Cause.RULES);
        causes.putIfAbsent(asked.understood(), Cause.ASKED);
        causes.putIfAbsent(latest.understood(), Cause.TYPED);
        FoodTags warnings = Optional.ofNullable(onShow.recipeId())
                .flatMap(corpus::byId)
                .map(new RecipeTagger(lexicon)::warningsOf)
                .orElse(FoodTags.NONE);
        return new Review(latest.summary(), flags(onShow.card(), warnings, lexicon, causes));
    }

    private Order read(Asked asked, MealRules standing) {
        return orders.read(asked.request(), Objects.requireNonNullElse(asked.earlier(), List.of()), standing);
    }

    /** One flag for a line, that of its gravest cause. */
    private static List<Flag> flags(
            ShownRecipe card, FoodTags warnings, Lexicon lexicon, Map<CookRequest, Cause> causes) {
        var flagged = new HashSet<Map.Entry<ShownRecipe.Part, Integer>>();
        return causes.entrySet().stream()
                .filter(cause -> cause.getKey().isConstrained())
                .flatMap(cause -> Stream.concat(
                                card.objections(new Guarding(lexicon, cause.getKey())).stream(),
                                new RecipeScreen(lexicon, cause.getKey())
                                        .against(warnings).stream()
                                                .map(ruling ->
                                                        new ShownRecipe.Objection(ShownRecipe.Part.TITLE, 0, ruling)))
                        .map(line -> new Flag(
                                line.part(),
                                line.index(),
                                line.ruling().mayShow() ? Cause.DOUBT : cause.getValue(),
                                line.ruling().reason())))
                .sorted(Comparator.comparing(Flag::cause))
                .filter(flag -> flagged.add(Map.entry(flag.part(), flag.index())))
                .toList();
    }
}
