package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.sense.Nonsense.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.reading.Wording;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One fault of {@code kitchen-rules.txt}, which a recipe has when all of the rule's conditions hold. */
record KitchenRule(Nonsense fault, List<Predicate<Case>> conditions) {
    private static final List<KitchenRule> ALL = DataBlock.in(KitchenRule.class, "kitchen-rules.txt").stream()
            .map(KitchenRule::parse)
            .toList();

    /** @param naming her request and the title */
    private record Case(ReadAnswer recipe, Wording naming, List<NamedDish> dishes) {}

    static Stream<Nonsense> brokenBy(ReadAnswer recipe, String requestText, List<NamedDish> dishes) {
        var asked = new Case(
                recipe, Wording.plain(requestText + ".\n" + recipe.answer().title()), dishes);
        return ALL.stream()
                .filter(rule -> rule.conditions.stream().allMatch(condition -> condition.test(asked)))
                .map(KitchenRule::fault);
    }

    private static KitchenRule parse(DataBlock block) {
        String[] heading = block.heading().split(": ", 2);
        return new KitchenRule(
                new Nonsense(Kind.valueOf(heading[0].toUpperCase(Locale.ROOT)), heading[1]),
                block.lines().stream()
                        .map(line -> line.split(": ", 2))
                        .map(line -> condition(line[0], line[1]))
                        .toList());
    }

    private static Predicate<Case> condition(String label, String value) {
        if (label.startsWith("no ")) {
            return condition(label.substring("no ".length()), value).negate();
        }
        return switch (label) {
            case "name" -> {
                Cues cues = cues(value);
                yield each -> cues.anywhereIn(each.naming());
            }
            case "kind" -> each -> each.dishes().stream().anyMatch(dish -> dish.is(value));
            case "food" -> {
                FoodGroup group = FoodGroup.of(value);
                yield each -> each.recipe().foods().stream().anyMatch(line -> line.isPlain() && line.is(group));
            }
            case "mention" -> {
                FoodGroup group = FoodGroup.of(value);
                yield each -> each.recipe().mentions().anyMatch(mention -> group.has(mention.ingredient()));
            }
            case "line" -> {
                Cues cues = cues(value);
                yield each -> each.recipe().foods().stream().anyMatch(line -> cues.anywhereIn(line.words()));
            }
            case "step" ->
                inOrder(Stream.of(value.split(" THEN ")).map(KitchenRule::cues).toList());
            case "weight" -> outweighs(value.split(" > | x "));
            default -> throw new IllegalStateException("kitchen-rules.txt has no condition '" + label + "'");
        };
    }

    /** A set of {@code words.txt} is named in capitals. */
    private static Cues cues(String written) {
        return written.matches("[A-Z-]+") ? SenseCues.get(written.toLowerCase(Locale.ROOT)) : Cues.of(List.of(written));
    }

    private static Predicate<Case> inOrder(List<Cues> sequence) {
        return each -> {
            Wording method = each.recipe().method();
            int from = 0;
            for (Cues cues : sequence) {
                from = IntStream.range(from, method.size())
                                .filter(at -> cues.startAt(method, at))
                                .findFirst()
                                .orElse(method.size())
                        + 1;
            }
            return from <= method.size();
        };
    }

    private static Predicate<Case> outweighs(String[] terms) {
        FoodGroup foods = FoodGroup.of(terms[0]);
        double times = Double.parseDouble(terms[1]);
        if (terms[2].equals("gram")) {
            return each -> grams(foods, each.recipe()) > times;
        }
        if (terms[2].equals("all")) {
            return each -> each.recipe().isWeighed()
                    && grams(foods, each.recipe()) > times * each.recipe().grams();
        }
        FoodGroup others = FoodGroup.of(terms[2]);
        return each -> {
            List<ListedFood> lines = each.recipe().foods().stream()
                    .filter(line -> line.is(others) && !line.says("not-eaten"))
                    .toList();
            return !lines.isEmpty()
                    && lines.stream().allMatch(line -> line.grams() > 0)
                    && grams(foods, each.recipe()) > times * grams(others, each.recipe());
        };
    }

    private static double grams(FoodGroup group, ReadAnswer recipe) {
        return recipe.foods().stream()
                        .filter(line -> line.is(group) && !line.says("not-eaten"))
                        .mapToDouble(ListedFood::grams)
                        .sum()
                + (group.has(Lexicon.builtIn().require("water")) ? Liquid.onlyInSteps(recipe) : 0);
    }
}
