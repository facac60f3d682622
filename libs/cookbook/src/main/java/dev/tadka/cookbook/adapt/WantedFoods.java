package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.Unmade;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.reading.Cues;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Brings in the foods that she asked for and a draft lacks: in the place of another, or as one more. */
final class WantedFoods {
    private static final Cues ADDING = CueSets.named("adding");
    private static final Cues TWO_FOODS = CueSets.named("two-foods");
    private static final Cues INSTEAD = CueSets.named("instead");
    private static final Cues BUT_WITH = CueSets.named("but-with");
    private static final Cues MORE_VEGETABLES = CueSets.named("more-vegetables");
    private static final Cues HIDDEN = CueSets.named("hidden");
    private static final String BULKY_VEGETABLE = "cauliflower";
    private static final List<String> EVERYDAY_VEGETABLES = List.of("carrot", "bell pepper", "peas");
    private static final List<String> MILD_VEGETABLES = List.of("carrot", "cauliflower");

    private final AdaptationRules book;
    private final EditedRecipe draft;
    private final AdaptationRequest wish;
    /** The foods of the dish's name that another has replaced: the aloo of "aloo paratha with sweet potato". */
    private final List<Ingredient> givenWay = new ArrayList<>();

    private boolean lacksVegetables;

    WantedFoods(AdaptationRules book, EditedRecipe draft, AdaptationRequest wish) {
        this.book = book;
        this.draft = draft;
        this.wish = wish;
    }

    void bringIn() {
        for (Line line : List.copyOf(draft.lines)) {
            if (draft.lines.contains(line) && line.hasOneFood()) {
                new Substitution(book, draft, wish, line).byHerWords();
                line.food().filter(draft.gone::contains).ifPresent(givenWay::add);
            }
        }
        for (String words : missing()) {
            for (String choice : words.split(" or ", -1)) {
                if (draft.lexicon.find(choice).filter(this::bringIn).isPresent()) {
                    break;
                }
            }
        }
        if (wish.says(MORE_VEGETABLES)) {
            if (wish.says(INSTEAD)) {
                bringIn(draft.lexicon.require(BULKY_VEGETABLE));
            }
            String title = draft.title;
            long added = (wish.says(HIDDEN) ? MILD_VEGETABLES : EVERYDAY_VEGETABLES)
                    .stream()
                            .map(draft.lexicon::require)
                            .filter(food -> !draft.has(food.name()) && new Addition(book, draft, wish).add(food, false))
                            .count();
            if (added > 0 && !title.contains("Veg")) {
                Title.mention(draft, "vegetables");
            }
            lacksVegetables = added == 0 && !title.contains("Veg");
        }
    }

    List<Unmade> left() {
        return Stream.concat(missing().stream(), Stream.of("vegetables").filter(_ -> lacksVegetables))
                .map(words -> new Unmade(Unmade.Kind.WANTED_FOOD, words))
                .toList();
    }

    private List<String> missing() {
        if (wish.request().wanted().isEmpty()) {
            return List.of();
        }
        List<String> lacking = new RecipeChecker(draft.lexicon)
                .missing(wish.request(), draft.lineTexts()).stream()
                        .map(Violation::term)
                        .toList();
        return wish.request().wanted().stream()
                .filter(words -> draft.lexicon
                        .find(words)
                        .filter(food -> givenWay.stream().anyMatch(old -> AdaptationRequest.meets(old, food)))
                        .isEmpty())
                .filter(words -> !isMinceThatItHas(words))
                .filter(words -> lacking.contains(words)
                        || draft.lexicon.find(words).filter(this::isLackingKind).isPresent())
                .toList();
    }

    /** She calls it mince, and the list says of what. */
    private boolean isMinceThatItHas(String words) {
        String listed = words.startsWith("soy") ? "soya granules" : "minced";
        return words.matches("(soya? )?(mince|keema|kheema)")
                && draft.lines.stream()
                        .anyMatch(line -> line.place() == 0 && line.text().contains(listed));
    }

    /** To the checker any sugar will do for jaggery, and mayonnaise for eggs. To her they will not. */
    private boolean isLackingKind(Ingredient food) {
        return draft.lines.stream()
                        .flatMap(line -> line.food().stream())
                        .noneMatch(each -> AdaptationRequest.meets(each, food)
                                || (each.isA(food) && FoodClasses.isAny(food, "fruit")))
                && (FoodClasses.isAny(food, "egg")
                        || book.substitutions().stream()
                                .anyMatch(rule -> rule.listed("with").contains(food.name())));
    }

    private boolean bringIn(Ingredient food) {
        for (Line line : wish.says(ADDING) ? List.<Line>of() : List.copyOf(draft.lines)) {
            // "Mushroom pulao" is a pea pulao with mushrooms for the peas, which she never asked for.
            boolean named = Title.names(draft, line);
            boolean unasked = (named || (line.is("meat", "seafood") && FoodClasses.isAny(food, "meat", "seafood")))
                    && !isAskedFor(line, food);
            boolean open = wish.says(INSTEAD)
                    || (named && wish.says(BUT_WITH))
                    || (unasked && line.is("vegetable", "pea", "fruit", "meat", "seafood", "paneer", "tofu", "nut"));
            boolean both = wish.says(TWO_FOODS) && !wish.says(INSTEAD) && isAskedFor(line, food);
            if (line.hasOneFood()
                    && !both
                    && new Substitution(book, draft, wish, line)
                            .by(food, rule -> open || rule.value("filling").isPresent() || standsIn(rule, food))) {
                line.food().filter(_ -> named).ifPresent(givenWay::add);
                line.food().filter(_ -> line.is("meat")).ifPresent(this::replaceStockOf);
                return true;
            }
        }
        return new Addition(book, draft, wish).add(food, true);
    }

    /** Who asks for chicken stew does not expect beef stock in it. */
    private void replaceStockOf(Ingredient meat) {
        for (Line line : List.copyOf(draft.lines)) {
            if (line.is("stock")
                    && line.food().filter(stock -> stock.holds(meat)).isPresent()) {
                new Substitution(book, draft, wish, line).by(draft.lexicon.require("vegetable stock"), _ -> true);
            }
        }
    }

    /** The fish of "fish curry with salmon" is the salmon, and not the fish that the recipe has. */
    private boolean isAskedFor(Line line, Ingredient other) {
        return wish.wanted().stream()
                .filter(wanted -> wanted.equals(other) || !other.isA(wanted))
                .anyMatch(wanted -> line.food()
                        .filter(food -> AdaptationRequest.meets(food, wanted))
                        .isPresent());
    }

    /** Who asks for palak paneer "with tofu" does not want both. */
    private boolean standsIn(Rule rule, Ingredient food) {
        return rule.listed("with").stream()
                .flatMap(name -> draft.foodOf(name).stream())
                .anyMatch(each -> AdaptationRequest.meets(food, each));
    }
}
