package dev.tadka.gateway.cooking;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.RecipeScreen;
import dev.tadka.gateway.corpus.FallbackCorpus;
import dev.tadka.gateway.guard.Diner;
import dev.tadka.gateway.guard.Rulebook;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Offers the nearest recipe of the corpus that passes the same check as a model's, and that its tags do not veto. */
@Component
class CorpusCook {
    /** Bounds the time spent on a request that nothing in a large corpus meets. */
    private static final int MOST_CHECKED = 5000;

    private static final Pattern SERVINGS = Pattern.compile(
            "(?i)(?:serves )?([1-9]\\d?)(?: ?(?:-|–|to) ?\\d+)?(?: (?:servings?|people|persons?|portions?))?");

    private final FallbackCorpus corpus;
    private final Supplier<Rulebook> rulebook;

    CorpusCook(FallbackCorpus corpus, Supplier<Rulebook> rulebook) {
        this.corpus = corpus;
        this.rulebook = rulebook;
    }

    /** @param why the start of the notice: why no model answered */
    Optional<Dish> offer(Ticket ticket, UUID id, String why, Diner diner) {
        var screen = new RecipeScreen(rulebook.get().lexicon(), ticket.order().understood());
        return corpus.nearest(ticket.order().prompt())
                .limit(MOST_CHECKED)
                .filter(screen::passes)
                .findFirst()
                .map(recipe -> serve(recipe, screen.marked(recipe.answer()), ticket, id, why, diner));
    }

    private static Dish serve(
            CorpusRecipe recipe, List<String> unverified, Ticket ticket, UUID id, String why, Diner diner) {
        Answer answer = recipe.answer();
        answer.ingredients().forEach(line -> diner.ingredient(line, unverified.contains(line)));
        diner.title(answer.title());
        answer.steps().forEach(diner::step);
        String makes = Objects.requireNonNullElse(recipe.servings(), "").strip();
        Matcher servings = SERVINGS.matcher(makes);
        // A yield such as "12 buns" is no number of servings to scale by, and she still needs it.
        RecipeDetails details = makes.isEmpty() || servings.matches()
                ? recipe.details()
                : recipe.details().withNote("Yield: " + makes);
        return new Dish(
                id,
                Order.Kind.RECIPE,
                answer.title(),
                answer.ingredients(),
                answer.steps(),
                details.markdown(answer),
                null,
                Dish.Origin.CORPUS,
                0,
                ticket.seed(),
                unverified,
                servings.matches() ? Integer.valueOf(servings.group(1)) : null,
                why + ", so this is the nearest one in your collection that fits." + credit(recipe.source()),
                recipe.source(),
                details,
                List.of(),
                null,
                true);
    }

    private static String credit(CorpusRecipe.Source source) {
        String owed = Stream.of(source.attribution(), source.license())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", "));
        return owed.isEmpty() ? "" : " Source: " + owed + ".";
    }
}
