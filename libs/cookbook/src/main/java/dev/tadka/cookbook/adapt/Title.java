package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.Unmade;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.RecipeMender;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.Restriction;
import dev.tadka.text.English;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps a draft's title true. A title is a name, and perhaps a gloss in brackets. */
final class Title {
    private static final Cues PART = CueSets.named("part");
    private static final Pattern WORD = Pattern.compile("\\p{L}+");
    private static final List<String> LABELS =
            List.of("Jain", "vegan", "dairy-free", "eggless", "gluten-free", "nut-free");
    /** A title may need one of these to own up to a change that no diet asked for. */
    private static final List<String> EXCUSES =
            List.of("vegetarian", "eggless", "dairy-free", "vegan", "gluten-free", "nut-free");

    private static final List<Map.Entry<String, String>> SORTS = List.of(
            Map.entry("drink", "Drink"),
            Map.entry("soup", "Soup"),
            Map.entry("pesto", "Sauce"),
            Map.entry("chutney", "Dip"),
            Map.entry("sandwich", "Toasts"),
            Map.entry("salad", "Salad"),
            Map.entry("cake", "Cake"),
            Map.entry("sweet", "Dessert"),
            Map.entry("pasta dish", "Pasta"),
            Map.entry("wok dish", "Stir-Fry"),
            Map.entry("curry", "Curry"),
            Map.entry("stew", "Stew"));

    private Title() {}

    static boolean names(EditedRecipe draft, Line line) {
        return !places(draft, name(draft.title), food -> isOf(food, line)).isEmpty();
    }

    /** Whether the dish is named for this food and no other, as jeera rice is. It is then no dish without it. */
    static boolean isNamedOnlyFor(EditedRecipe draft, Line line) {
        return names(draft, line)
                && !line.is("nut", "dried fruit", "chocolate")
                && draft.lines.stream()
                        .filter(other -> !other.equals(line)
                                && other.is(
                                        "vegetable", "fruit", "legume", "meat", "seafood", "paneer", "egg", "noodle"))
                        .noneMatch(other -> names(draft, other));
    }

    /** Names another food in a line's place. False if the title does not tell of the new one. */
    static boolean swap(EditedRecipe draft, Line line, String other, Rule rule) {
        String form = rule.value("title").orElse("");
        if (form.equals("-")) {
            return false;
        }
        String plain =
                Inflection.titled(Inflection.everyday(other).replaceAll("^(smoked|minced) | (granules|flour)$", ""));
        Optional<Ingredient> replacement = draft.foodOf(other);
        // "Dal" is as true of the new dal as of the old.
        List<Mention> places = places(
                draft,
                draft.title,
                food -> isOf(food, line)
                        && replacement
                                .filter(each -> AdaptationRequest.meets(each, food))
                                .isEmpty());
        boolean named = names(draft, line);
        for (Mention place : places.reversed()) {
            String rest = draft.title.substring(place.end());
            Wording after = Wording.plain(rest);
            rest = rest.startsWith(" ") && PART.startAt(after, 0)
                    ? rest.substring(after.at(0).end())
                    : rest;
            boolean endsPhrase = rest.matches("(\\).*| (with|in|\\().*)?");
            draft.title =
                    draft.title.substring(0, place.start()) + (endsPhrase ? plain : Inflection.singular(plain)) + rest;
        }
        // "Tofu Butter Masala" would promise a butter made of tofu.
        draft.title = draft.title.replaceFirst("^(Tofu|Soya|Chickpea) (Butter Masala)", "$2 with $1");
        if (!named && !form.isEmpty()) {
            draft.title = form.replace("*", Inflection.singular(plain)) + " " + draft.title;
        }
        return named || !form.isEmpty();
    }

    static void drop(EditedRecipe draft, Line line) {
        String shorter = without(draft, draft.title, food -> isOf(food, line));
        // "Aloo" alone is no name for a dish, and its gloss is one.
        draft.title = shorter.equals(draft.title) || name(shorter).equals(name(draft.title))
                ? shorter
                : shorter.replaceFirst("^\\S+ \\((.* .*)\\)$", "$1");
    }

    /** "Dal Tadka with Peas". */
    static void mention(EditedRecipe draft, String food) {
        String name = name(draft.title);
        String words = Inflection.titled(Inflection.everyday(food).replaceFirst("^(soft|thick) ", ""));
        if (!name.contains(Inflection.singular(words))) {
            String more =
                    !name.contains(" with ") ? name + " with " : name.replaceFirst("( with .*) and ", "$1, ") + " and ";
            draft.title = more + words + draft.title.substring(name.length());
        }
    }

    /** Gives the draft the nearest title that is true and may be shown. Returns the fault of one that cannot be. */
    static Optional<Unmade> settle(EditedRecipe draft, AdaptationRequest wish, DishSigns signs) {
        if (draft.lineTexts().equals(draft.original.answer().ingredients()) || draft.cost == 0) {
            if (!wish.guarding().title(draft.title).mayShow()
                    && places(
                                    draft,
                                    draft.title,
                                    food -> food.kind() != Kind.DISH
                                            && wish.rules().forbid(food))
                            .isEmpty()) {
                // The "fudge" of a gloss may hold nuts in a shop, and holds none here.
                draft.title = name(draft.title);
            }
            // A title that names a refused food which the list does not may know more than the list.
            return Optional.of(new Unmade(Unmade.Kind.FORBIDDEN_FOOD, draft.title))
                    .filter(_ -> !wish.guarding().title(draft.title).mayShow());
        }
        Predicate<Ingredient> untrue =
                food -> food.kind() != Kind.DISH && (wish.rules().forbid(food) || draft.gone.contains(food));
        String name = name(draft.title);
        String gloss = draft.title.substring(name.length()).replaceAll("^ \\(|\\)$", "");
        List<String> labels = Stream.concat(
                        Stream.of(label(draft, wish)), EXCUSES.stream().filter(each -> suits(draft, each)))
                .toList();
        List<String> oldClaims = falseClaims(
                draft,
                wish,
                draft.original.answer().title(),
                draft.original.answer().ingredients());
        String shortened = without(draft, name, untrue);
        String oldName = name(draft.original.answer().title());
        draft.title = Stream.of(
                        // "Curd Millet" alone is no name that she knows.
                        Stream.of(name + " (" + oldName + " Style)")
                                .filter(_ -> oldName.endsWith(" Rice") && !name.matches(".*\\bRice\\b.*"))
                                .map(each -> labelled(labels.getFirst(), each)),
                        Stream.of(draft.title, name).map(each -> labelled(labels.getFirst(), each)),
                        Stream.of(shortened)
                                .filter(each ->
                                        each.contains(" ") && headNoun(each).equals(headNoun(name)))
                                .map(each -> labelled(labels.getFirst(), each)),
                        labels.stream().map(label -> labelled(label, name)),
                        labels.stream().map(label -> beforeLastFood(draft, label, name)),
                        Stream.of("vegan", "dairy-free")
                                .filter(label -> labels.contains(label) && labels.contains("nut-free"))
                                .map(label -> labelled(label, labelled("nut-free", name))),
                        Stream.of(
                                        gloss,
                                        without(draft, gloss, untrue),
                                        asPlainDish(draft, name, wish, signs),
                                        shortened)
                                .filter(each -> !each.isBlank())
                                .map(each -> labelled(labels.getFirst(), each)))
                .flatMap(each -> each)
                .filter(each -> wish.guarding().title(each).mayShow()
                        && oldClaims.containsAll(falseClaims(draft, wish, each, draft.lineTexts())))
                .findFirst()
                .orElseGet(() -> new RecipeMender(draft.lexicon).mendTitle(wish.request(), "", draft.lineTexts()));
        return Optional.empty();
    }

    /** "Tomato Dip" for a salsa without its onion: the foods of the name, and the sort of dish. */
    private static String asPlainDish(EditedRecipe draft, String name, AdaptationRequest wish, DishSigns signs) {
        Stream<String> named = places(
                        draft,
                        name,
                        food -> food.kind() == Kind.FOOD
                                && draft.has(food.name())
                                && !wish.rules().forbid(food))
                .stream()
                .map(each -> Inflection.singular(each.text()));
        String foods = English.listed(named.toList());
        String sort = SORTS.stream()
                .filter(each -> signs.show(each.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("Dish");
        return (foods.isEmpty()
                        ? Inflection.titled(Inflection.singular(
                                Inflection.everyday(draft.lines.getFirst().shortName())))
                        : foods)
                + " " + sort;
    }

    private static List<String> falseClaims(
            EditedRecipe draft, AdaptationRequest wish, String title, List<String> lines) {
        return new RecipeChecker(draft.lexicon)
                .check(wish.request(), title, lines, List.of()).violations().stream()
                        .filter(violation -> violation.kind() == Violation.Kind.TITLE)
                        .map(Violation::term)
                        .toList();
    }

    /** The diet that a change was made for. */
    private static String label(EditedRecipe draft, AdaptationRequest wish) {
        List<Ingredient> before = draft.original.answer().ingredients().stream()
                .flatMap(line -> draft.lexicon.mentions(line).stream().map(Mention::ingredient))
                .toList();
        boolean refusedEggs =
                wish.rules().exclusionAgainst(draft.lexicon.require("egg")).isPresent();
        // "Tofu Bhurji" has said already that it has no eggs.
        boolean namedEggs = draft.original.answer().title().matches("(.* )?(Eggs?|Anda)\\b.*");
        return LABELS.stream()
                .filter(label -> !namedEggs || !label.equals("eggless"))
                .filter(label -> Restriction.labelled(label)
                        .filter(diet ->
                                wish.request().diets().contains(diet) || (refusedEggs && label.equals("eggless")))
                        .filter(diet -> before.stream().anyMatch(diet::forbids) && suits(draft, label))
                        .isPresent())
                .findFirst()
                .orElse("");
    }

    private static boolean suits(EditedRecipe draft, String label) {
        Restriction diet = Restriction.labelled(label).orElseThrow();
        return draft.lines.stream()
                .flatMap(line -> line.mentions().stream())
                .noneMatch(each -> diet.forbids(each.ingredient()));
    }

    private static String labelled(String label, String title) {
        if (label.isEmpty() || title.toLowerCase(Locale.ROOT).contains(label.toLowerCase(Locale.ROOT))) {
            return title;
        }
        return Inflection.titled(label) + " "
                + (label.equals("vegan") ? title.replaceAll("(Eggless|Vegetarian|Dairy-Free) ", "") : title);
    }

    /** "Pink Sauce Gluten-Free Pasta", where a label at the front would be too far from what it speaks of. */
    private static String beforeLastFood(EditedRecipe draft, String label, String name) {
        List<Mention> foods = draft.lexicon.mentions(name);
        int at = foods.isEmpty() || name.matches(".* (ka|ki|ke) .*")
                ? 0
                : foods.getLast().start();
        return name.substring(0, at) + labelled(label, name.substring(at));
    }

    private static String headNoun(String name) {
        return name.replaceFirst(" (with|in) .*", "").replaceFirst(".* ", "");
    }

    private static String name(String title) {
        return title.replaceFirst(" \\([^()]*\\)$", "");
    }

    private static boolean isOf(Ingredient named, Line line) {
        return named.kind() != Kind.DISH
                && line.food()
                        .filter(food -> food.equals(named)
                                || (AdaptationRequest.meets(food, named)
                                        && (named.kind() == Kind.FOOD || FoodClasses.isAny(named, "fish", "nut"))))
                        .isPresent();
    }

    /** The foods of a title, and those within the name of a dish: the chicken of "Butter Chicken". */
    private static List<Mention> places(EditedRecipe draft, String title, Predicate<Ingredient> wanted) {
        var places = new ArrayList<Mention>();
        for (Mention mention : draft.lexicon.mentions(title)) {
            if (wanted.test(mention.ingredient()) && !mention.text().matches("(Vegan|Eggless) .*")) {
                places.add(mention);
            } else if (mention.ingredient().kind() == Kind.DISH
                    || mention.text().matches("(Vegan|Eggless) .*|.* Bread")) {
                Matcher word = WORD.matcher(title).region(mention.start(), mention.end());
                while (word.find()) {
                    Optional<Ingredient> food = draft.lexicon.find(word.group()).filter(wanted);
                    food.ifPresent(each -> places.add(new Mention(each, word.start(), word.end(), word.group())));
                }
            }
        }
        return places;
    }

    private static String without(EditedRecipe draft, String title, Predicate<Ingredient> food) {
        String text = title;
        for (Mention place : places(draft, title, food).reversed()) {
            String before = text.substring(0, place.start());
            String after = text.substring(place.end());
            if (after.matches("( and|,|-| &) ?\\p{L}.*")) {
                text = (after.startsWith(" and") ? before.replaceFirst(", $", " and ") : before)
                        + after.replaceFirst("^( and|,|-| &) ?", "");
            } else if (before.matches(".* (and|&) ")
                    || (before.matches(".* (with|in) ") && after.matches("(\\).*| \\(.*)?"))) {
                text = before.replaceFirst(" \\S+ $", "").replaceFirst(", ([^,(]+)$", " and $1") + after;
            } else {
                text = before + after.stripLeading();
            }
        }
        return text.replaceAll(" ?\\(\\s*\\)| (?=\\))", "").strip();
    }
}
