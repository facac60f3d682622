package dev.tadka.cookbook.adapt;

import static java.util.stream.Collectors.groupingBy;

import dev.tadka.diet.check.Swaps;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** This package's data files, looked up in one lexicon. */
record AdaptationRules(
        Lexicon lexicon,
        List<Rule> substitutions,
        Swaps sameAmountSwaps,
        List<Rule> additions,
        List<Rule> tastes,
        List<Rule> ways,
        Map<String, List<Rule>> signs) {

    static AdaptationRules of(Lexicon lexicon) {
        return new AdaptationRules(
                lexicon,
                Rule.ofFoods("substitutions.txt", lexicon),
                new Swaps(lexicon),
                Rule.ofFoods("additions.txt", lexicon),
                Rule.named("tastes.txt", lexicon),
                Rule.named("ways.txt", lexicon),
                Rule.named("signs.txt", lexicon).stream().collect(groupingBy(Rule::heading)));
    }

    DishSigns signs(EditedRecipe draft, @Nullable Line line) {
        return new DishSigns(signs, draft, line);
    }
}
