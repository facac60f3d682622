package dev.tadka.cookbook.search;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.search.Name.Source;
import dev.tadka.cookbook.search.Term.Part;
import dev.tadka.cookbook.sense.CookingTime;
import dev.tadka.diet.Diet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a search needs to judge a recipe, small enough that hundreds are read for one request.
 *
 * @param tags by their stems, with those that its name and its time imply
 * @param foods in the order of its list
 * @param mainFoods what it is made of: the foods of its title, and the first few that are no seasoning
 * @param minutes zero when it states no total
 */
record SearchCard(List<Name> names, Set<String> tags, List<Food> foods, List<Food> mainFoods, int minutes) {
    static final double AS_A_MAIN_FOOD = 0.7;
    static final String SIDE = "side";
    static final String MEAT = "meat";
    static final String CONDIMENT = "condiment";
    static final String DRINK = "drink";
    static final String DESSERT = "dessert";
    static final String BABY_FOOD = "baby food";
    static final String MAIN = "main";

    private static final Pattern BRACKETS = Pattern.compile("[(\\[]([^)\\]]*)[)\\]]| [-–—:|/] (.*)");
    private static final Set<String> COURSES = Set.of(MAIN, SIDE, "snack", "breakfast", DESSERT, DRINK, CONDIMENT);
    private static final int QUICK_MINUTES = 30;
    private static final int MOST_OF_EACH = 40;
    private static final int MAIN_FOODS = 3;
    private static final int MAIN_LINES = 6;

    static SearchCard of(CorpusRecipe recipe, TermReader reader) {
        var names = new ArrayList<Name>();
        Matcher brackets = BRACKETS.matcher(IndexWords.clipped(recipe.title()));
        Name.of(Source.TITLE, brackets.replaceAll(" "), reader).ifPresent(names::add);
        brackets.reset()
                .results()
                .forEach(gloss -> Name.of(Source.GLOSS, gloss.group(), reader).ifPresent(names::add));
        var tags = new LinkedHashSet<String>();
        names.forEach(name -> tags.addAll(kindsOf(name)));
        List<String> implied = names.stream()
                .flatMap(name -> Name.headOf(name.terms()).stream())
                .map(head -> Glossary.dish(head.key()).tags())
                .filter(each -> !each.isEmpty())
                .findFirst()
                .orElse(List.of());
        readTags(recipe.tags(), reader, names, tags);
        // The source knows better than the name does: a fish cake is no dessert.
        if (Collections.disjoint(tags, COURSES) || implied.contains(CONDIMENT)) {
            tags.addAll(implied);
        }
        if (Collections.disjoint(tags, COURSES) && (tags.contains("lunch") || tags.contains("dinner"))) {
            tags.add(MAIN);
        }
        var untimed = new Answer(recipe.title(), List.of(), List.of());
        int minutes = (int) CookingTime.of(untimed, recipe.details()).toMinutes();
        if (minutes > 0 && minutes <= QUICK_MINUTES) {
            tags.add("quick");
        }
        if (recipe.diet().equals(Diet.NON_VEGETARIAN.wireName())) {
            tags.add(MEAT);
        }
        List<Food> foods = recipe.ingredients().stream()
                .limit(MOST_OF_EACH)
                .flatMap(line -> reader.foodOfLine(line).stream())
                .distinct()
                .toList();
        List<Food> mainFoods = Stream.concat(
                        foods.stream().filter(food -> isNamedAfter(names, food)),
                        foods.stream()
                                .limit(MAIN_LINES)
                                .filter(food -> !food.seasoning())
                                .limit(MAIN_FOODS))
                .distinct()
                .toList();
        return new SearchCard(names, tags, foods, mainFoods, minutes);
    }

    /** Other names come first among the tags, and end at the first cuisine, meal or kind. */
    private static void readTags(List<String> written, TermReader reader, List<Name> names, Set<String> tags) {
        boolean naming = true;
        for (String tag :
                written.stream().limit(MOST_OF_EACH).map(IndexWords::clipped).toList()) {
            List<Term> terms = reader.readTag(tag);
            boolean category = terms.stream().anyMatch(term -> term.key().equals("recipe"));
            List<Term> rest =
                    terms.stream().filter(term -> !term.key().equals("recipe")).toList();
            boolean describes = rest.stream().allMatch(term -> term.is(Part.WISH))
                    || isAPlace(tag, rest)
                    || (rest.size() == 1
                            && rest.getFirst().is(Part.KIND)
                            && names.stream()
                                    .noneMatch(name -> name.has(rest.getFirst().key())));
            naming &= !describes && !category;
            if (naming) {
                Name.of(Source.TAG, tag, reader).ifPresent(names::add);
                continue;
            }
            tags.add(IndexWords.stems(tag));
            if (rest.size() == 1) {
                Term term = rest.getFirst();
                tags.add(term.key());
                if (term.is(Part.WISH)) {
                    Glossary.wish(term).tags().stream().limit(1).forEach(tags::add);
                } else if (Glossary.dish(term.key()).tags().contains(CONDIMENT)) {
                    tags.add(CONDIMENT);
                }
            }
        }
    }

    /** "Ligurian" and "Indian bakery", where the names of dishes have no capital. */
    private static boolean isAPlace(String tag, List<Term> terms) {
        return !tag.isEmpty()
                && Character.isUpperCase(tag.charAt(0))
                && terms.stream()
                        .noneMatch(term ->
                                term.is(Part.FOOD) || (term.isHead() && (terms.size() > 1 || !term.is(Part.STRANGE))));
    }

    private static List<String> kindsOf(Name name) {
        // A gloss explains a dish by another, as a dosa by a crepe, so only its kind is taken.
        return Name.headOf(name.terms()).filter(head -> name.source() == Source.TITLE || head.is(Part.KIND)).stream()
                .map(Term::key)
                .toList();
    }

    /** Whether one of its names holds the term. */
    boolean isNamed(String key) {
        return names.stream().anyMatch(name -> name.has(key));
    }

    /** Whether its title or gloss names the food. */
    boolean isNamedAfter(Food food) {
        return mainFoods.contains(food) && isNamedAfter(names, food);
    }

    private static boolean isNamedAfter(List<Name> names, Food food) {
        for (Name name : names) {
            for (Term term : name.source() == Source.TAG ? List.<Term>of() : name.terms()) {
                if (term.is(Part.FOOD)
                        && food.names().contains(term.key())
                        && !term.key().equals(Food.VEGETABLE)) {
                    return true;
                }
            }
        }
        return false;
    }

    List<Term> title() {
        return names.isEmpty() ? List.of() : names.getFirst().terms();
    }

    /** Whether its title names a main food, and none of these: shahi paneer has a cashew gravy, and is no cashew curry. */
    boolean isOfAnotherFoodThan(List<Food> hers) {
        List<String> keys = title().stream().map(Term::key).toList();
        List<Food> named = foods.stream()
                .filter(food -> !Collections.disjoint(food.names(), keys))
                .toList();
        return hers.stream()
                        .allMatch(food -> Collections.disjoint(food.names(), keys)
                                && named.stream().noneMatch(each -> each.meets(food)))
                && named.stream().anyMatch(food -> !food.seasoning() && keys.contains(food.key()));
    }

    boolean holds(Food wanted) {
        return foods.stream().anyMatch(food -> food.meets(wanted));
    }

    /** 1 for a food that it is named after, less for another main food, less again for any other, and else 0. */
    double weightOf(Food wanted) {
        if (!holds(wanted)) {
            // A keema's list says "minced mutton".
            return title().stream().anyMatch(term -> term.key().equals(wanted.key())) ? AS_A_MAIN_FOOD : 0;
        }
        if (foods.stream().anyMatch(food -> food.meets(wanted) && isNamedAfter(food))) {
            return 1;
        }
        return mainFoods().stream().anyMatch(food -> food.meets(wanted)) ? AS_A_MAIN_FOOD : 0.35;
    }
}
