package dev.tadka.gen.plan;

import dev.tadka.contract.gen.Blank;
import dev.tadka.contract.gen.DatasetTemplates;
import dev.tadka.contract.gen.RowKind;
import dev.tadka.contract.gen.Task;
import dev.tadka.diet.check.CheckFindings;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Restriction;
import dev.tadka.text.English;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the values of a template's blanks, so that the request is true of its answer. For one thread. */
final class Blanks {
    private static final double OWN_DIET = 0.75;
    private static final double OTHER_DIET = 0.1;
    private static final double EXCLUDES = 0.85;
    private static final double WANTS_TWO = 0.9;
    private static final int MOST_AT_HAND = 4;
    private static final int PICKS = 8;

    private final DatasetTemplates templates;
    private final RecipeChecker checker;
    private final MainIngredients mainIngredients;
    private final Exclusions exclusions;

    Blanks(DatasetTemplates templates, List<SourceDish> dishes, Lexicon lexicon) {
        this.templates = templates;
        this.checker = new RecipeChecker(lexicon);
        this.mainIngredients = new MainIngredients(lexicon, templates.words().staples());
        this.exclusions = new Exclusions(templates.words().exclusions(), dishes, mainIngredients);
    }

    Map<Blank, String> draw(RowKind kind, Task task, SourceDish dish, Random random) {
        DatasetTemplates.Words words = templates.words();
        List<String> mains = mainIngredients.of(dish);
        List<String> wanted = first(random.nextDouble() < WANTS_TWO ? 2 : 1, mains);
        List<String> atHand = first(MOST_AT_HAND, mains);
        // A corpus answer is fixed, so the rules must fit all of it. A teacher can leave out what was not asked for.
        List<String> fixed = kind.answerFrom().equals("corpus") ? dish.contents() : atHand;
        boolean changesDiet = task == Task.ADAPT || (task == Task.SUBSTITUTION && dish.hasAnimalProducts());
        Optional<Restriction> diet =
                changesDiet ? Optional.of(stricterDiet(dish, random)) : dietOf(dish, fixed, random);
        List<String> offending = changesDiet
                ? mains.stream()
                        .filter(food -> !allows(keeping(diet.orElseThrow()), food))
                        .toList()
                : List.of();

        var values = new EnumMap<Blank, String>(Blank.class);
        values.put(Blank.TITLE, dish.recipe().title());
        values.put(Blank.DIET, diet.map(Restriction::label).orElse(""));
        values.put(Blank.CUISINE, dish.cuisine());
        values.put(
                Blank.OTHER_CUISINE,
                pick(words.cuisines(), random, other -> !dish.cuisine().contains(other)));
        values.put(Blank.DISH, dish.kind());
        values.put(Blank.WANTED, English.listed(wanted));
        values.put(Blank.HAVE, English.listed(atHand));
        values.put(Blank.INGREDIENT, pick(offending.isEmpty() ? wanted : offending, random, _ -> true));
        values.put(Blank.NUTRIENT, pick(words.nutrients(), random, _ -> true));
        values.put(Blank.TECHNIQUE, pick(words.techniques(), random, _ -> true));
        if (random.nextDouble() < EXCLUDES) {
            // "Vegan, no eggs" would teach nothing about exclusions.
            Predicate<String> telling =
                    word -> diet.map(kept -> allows(keeping(kept), word)).orElse(true);
            values.put(
                    Blank.EXCLUDED,
                    pick(
                            exclusions.candidates(dish, random),
                            random,
                            telling.and(word -> allowsAll(excluding(word), fixed))));
        }
        return values;
    }

    /** Adds what only the teacher is told. The rule stands beside the task, since a teacher forgets a distant one. */
    Map<Blank, String> forTeacher(Map<Blank, String> values, SourceDish dish, String request, CookRequest understood) {
        var all = new EnumMap<Blank, String>(values);
        all.put(Blank.REQUEST, request);
        all.put(
                Blank.RULE,
                Stream.concat(
                                understood.diets().stream()
                                        .map(diet -> templates.rules().getOrDefault(diet.label(), diet.label() + ".")),
                                understood.avoided().stream().map(word -> "Use no " + word + "."))
                        .collect(Collectors.joining(" ")));
        all.put(
                Blank.INGREDIENTS,
                mainIngredients.of(dish).stream()
                        .filter(food -> allows(understood, food))
                        .collect(Collectors.joining(", ")));
        return all;
    }

    private Optional<Restriction> dietOf(SourceDish dish, List<String> fixed, Random random) {
        double roll = random.nextDouble();
        if (roll < OWN_DIET && (dish.isVegan() || dish.isVegetarian())) {
            return Optional.of(dish.isVegan() ? Restriction.VEGAN : Restriction.VEGETARIAN);
        }
        // Only the diets that the teacher can be told the meaning of.
        List<Restriction> all = Restriction.all().stream()
                .filter(diet -> templates.rules().containsKey(diet.label()))
                .toList();
        Restriction other = all.get(random.nextInt(all.size()));
        return Optional.of(other).filter(_ -> roll > 1 - OTHER_DIET && allowsAll(keeping(other), fixed));
    }

    private static Restriction stricterDiet(SourceDish dish, Random random) {
        return dish.hasMeatOrFish() && random.nextBoolean() ? Restriction.VEGETARIAN : Restriction.VEGAN;
    }

    private boolean allowsAll(CookRequest rules, List<String> lines) {
        return lines.stream().allMatch(line -> allows(rules, line));
    }

    private boolean allows(CookRequest rules, String line) {
        CheckFindings findings = checker.checkIngredient(rules, line);
        return findings.passes() && (findings.unknown().isEmpty() || !rules.needsKnownIngredients());
    }

    private static CookRequest keeping(Restriction diet) {
        return CookRequest.keeping(Set.of(diet));
    }

    private static CookRequest excluding(String word) {
        return CookRequest.excluding(List.of(word));
    }

    /** Empty if a few tries find nothing suitable. */
    private static String pick(List<String> choices, Random random, Predicate<String> suitable) {
        for (int i = 0; i < PICKS && !choices.isEmpty(); i++) {
            String choice = choices.get(random.nextInt(choices.size()));
            if (suitable.test(choice)) {
                return choice;
            }
        }
        return "";
    }

    private static List<String> first(int count, List<String> foods) {
        return foods.subList(0, Math.min(count, foods.size()));
    }
}
