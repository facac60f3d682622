package dev.tadka.diet.guarding;

import dev.tadka.diet.check.Context;
import dev.tadka.diet.guarding.Ruling.Outcome;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.LineKind;
import dev.tadka.diet.reading.LineReader;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Rules;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Rules on the lines of one answer to one request. Any mention of a forbidden food withholds its line, unless it is
 * plainly absent or refers back to a safe food of the list. One instance serves one thread.
 */
public final class Guarding {
    private static final Cues DENIED_LABEL = Cues.named("denied-label");
    private static final Cues PUTTING_IN = Cues.named("putting-in");
    private static final Cues POINTING = Cues.named("pointing");
    private static final Cues DISH_WORD = Cues.named("dish-word");
    private static final Cues MADE_IN_THE_PAN = Cues.named("made-in-the-pan");
    private static final Cues ENDS_NAME = Cues.named("ends-name");

    private final Lexicon lexicon;
    private final LineReader reader;
    private final CookRequest request;
    private final Rules rules;

    /** The list that steps were last ruled against. A recipe's steps all share one, so it is read once. */
    private Recipe recipe;

    private record Recipe(String title, List<String> ingredients, Rules rules, Context context) {}

    public Guarding(Lexicon lexicon, CookRequest request) {
        this.lexicon = lexicon;
        this.reader = new LineReader(lexicon);
        this.request = request;
        this.rules = new Rules(lexicon, request);
        this.recipe = recipeOf("", List.of());
    }

    public Ruling ingredient(String line) {
        return ingredient(line, List.of());
    }

    /** @param earlier the lines of the list so far, which matter to a diet that keeps some foods apart */
    public Ruling ingredient(String line, List<String> earlier) {
        if (!request.isConstrained()) {
            return Ruling.SHOWN;
        }
        ReadLine read = read(line, LineKind.INGREDIENT);
        Rules here = rules.keepsFoodsApart() ? recipe("", earlier).rules() : rules;
        return withheld(read, here, _ -> false).or(() -> unknownIn(read)).orElse(Ruling.SHOWN);
    }

    /** A step or a note of a recipe, where "the milk" may be the oat milk of its list. */
    public Ruling step(String line, String title, List<String> ingredients) {
        if (!request.isConstrained()) {
            return Ruling.SHOWN;
        }
        ReadLine read = read(line, LineKind.STEP);
        Recipe known = recipe(title, ingredients);
        return withheld(read, known.rules(), food -> known.context().plainlyExplains(read, food))
                .or(() -> unknownPutIn(read.wording(), ingredients))
                .orElse(Ruling.SHOWN);
    }

    /** A sentence of an answer that is no recipe. */
    public Ruling advice(String line) {
        if (!request.isConstrained()) {
            return Ruling.SHOWN;
        }
        ReadLine read = read(line, LineKind.ADVICE);
        return withheld(read, rules, _ -> false)
                .or(() -> unknownPutIn(read.wording(), List.of()))
                .orElse(Ruling.SHOWN);
    }

    /** Whether a title names nothing forbidden. Whether its list bears it out is another matter. */
    public Ruling title(String title) {
        if (!request.isConstrained()) {
            return Ruling.SHOWN;
        }
        return withheld(read(title, LineKind.TITLE), rules, _ -> false).orElse(Ruling.SHOWN);
    }

    /** Whether some words spell a forbidden food's name. They are no line, so nothing else about them is judged. */
    public boolean spellsAForbiddenFood(String words) {
        return read(words, LineKind.ADVICE).mentions().stream()
                .anyMatch(food -> food.ingredient() == null || rules.forbid(food.ingredient()));
    }

    private Optional<Ruling> withheld(ReadLine line, Rules asked, Predicate<FoodMention> explained) {
        if (!Legibility.isLegible(line.text())) {
            return withheld(Ruling.ILLEGIBLE);
        }
        if (DENIED_LABEL.anywhereIn(line.wording())) {
            return withheld("says that something does not suit a diet");
        }
        // A title has no need to say what the dish lacks, and is easily given another.
        List<FoodMention> present = line.mentions().stream()
                .filter(food -> food.role() != FoodRole.PLAINLY_ABSENT || line.kind() == LineKind.TITLE)
                .toList();
        Rules here = asked.beside(present.stream().flatMap(food -> Stream.ofNullable(food.ingredient())));
        for (FoodMention food : present) {
            Ingredient ingredient = food.ingredient();
            if (ingredient == null) {
                return withheld("has " + food.words());
            }
            if (here.forbid(ingredient) && !explained.test(food)) {
                return withheld("has " + food.words() + ruleAgainst(ingredient, food.words(), here));
            }
            if (mayHarm(ingredient, line, food) && !explained.test(food)) {
                return withheld("has " + food.words() + ", which may hold an allergen");
            }
        }
        return Disguises.in(line.wording(), lexicon).stream()
                .filter(disguised -> here.forbid(disguised.food()))
                .findFirst()
                .flatMap(disguised -> withheld("has " + disguised.words()));
    }

    /** Names the rule, unless the food's own name shows it: "tahini (no sesame)". */
    private static String ruleAgainst(Ingredient ingredient, String words, Rules rules) {
        return rules.exclusionAgainst(ingredient)
                .filter(refused -> !Wording.stems(words).containsAll(Wording.stems(refused)))
                .map(refused -> " (no " + refused + ")")
                .orElse("");
    }

    /** In prose, "the broth" and "the soup" are what is being cooked. In a list they are a tin that may hold anything. */
    private boolean mayHarm(Ingredient ingredient, ReadLine line, FoodMention food) {
        Wording wording = line.wording();
        boolean putIn = line.kind() == LineKind.INGREDIENT || PUTTING_IN.endBefore(wording, food.index());
        Wording name = Wording.plain(food.words());
        boolean pointed = line.kind() == LineKind.TITLE || POINTING.shortlyBefore(wording, food.index(), 2);
        boolean cookedHere = ingredient.kind() == Kind.DISH
                || (pointed && (DISH_WORD.startAt(name, name.size() - 1) || MADE_IN_THE_PAN.anywhereIn(name)));
        return (putIn || !cookedHere) && rules.allergyAgainst(ingredient);
    }

    private Optional<Ruling> unknownIn(ReadLine line) {
        List<String> unknown = request.needsKnownIngredients() ? line.unknown() : List.of();
        boolean soundsForbidden = unknown.stream()
                .flatMap(words -> lexicon.boldGuesses(words).stream())
                .anyMatch(rules::forbid);
        if (soundsForbidden || (!unknown.isEmpty() && !request.allergies().isEmpty())) {
            return withheld("cannot vouch for " + unknown.getFirst());
        }
        Stream<String> doubted = line.mentions().stream()
                .filter(food -> food.role() != FoodRole.PLAINLY_ABSENT
                        && food.ingredient() != null
                        && rules.doubt(food.ingredient()))
                .map(FoodMention::words);
        return Stream.concat(unknown.stream(), doubted)
                .findFirst()
                .map(words -> new Ruling(Outcome.MARKED, "cannot vouch for " + words));
    }

    /** Under an allergy, "sprinkle with zarbit" brings in an unknown ingredient as surely as a line of the list. */
    private Optional<Ruling> unknownPutIn(Wording wording, List<String> listed) {
        for (int at = 0; at < wording.size() && !request.allergies().isEmpty(); at++) {
            int name = at + PUTTING_IN.lengthAt(wording, at);
            if (name > at && !wording.at(name).isFood() && ENDS_NAME.startAt(wording, name + 1)) {
                String words = wording.at(name).word();
                if (!lexicon.readIngredientLine(words).unknown().isEmpty()
                        && listed.stream().noneMatch(line -> Wording.stems(line).containsAll(Wording.stems(words)))) {
                    return withheld("cannot vouch for " + words);
                }
            }
        }
        return Optional.empty();
    }

    private ReadLine read(String line, LineKind kind) {
        return reader.read(line, kind, rules.ownWords());
    }

    private Recipe recipe(String title, List<String> ingredients) {
        if (!recipe.title().equals(title) || !recipe.ingredients().equals(ingredients)) {
            recipe = recipeOf(title, List.copyOf(ingredients));
        }
        return recipe;
    }

    private Recipe recipeOf(String title, List<String> ingredients) {
        List<ReadLine> list = ingredients.stream()
                .map(line -> read(line, LineKind.INGREDIENT))
                .toList();
        Rules here = rules.beside(list.stream()
                .flatMap(line -> line.mentions().stream())
                .filter(food -> food.role() != FoodRole.PLAINLY_ABSENT)
                .flatMap(food -> Stream.ofNullable(food.ingredient())));
        return new Recipe(title, ingredients, here, new Context(lexicon, here, list, List.of(title)));
    }

    private static Optional<Ruling> withheld(String reason) {
        return Optional.of(new Ruling(Outcome.WITHHELD, reason));
    }
}
