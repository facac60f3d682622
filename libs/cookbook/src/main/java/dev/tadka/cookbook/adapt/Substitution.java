package dev.tadka.cookbook.adapt;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.Restriction;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Chooses what takes the place of one line's food, if anything does, by {@code substitutions.txt}. */
final class Substitution {
    static final String NOTHING = "nothing";
    private static final String UNMADE = "unmade";
    private static final String AS_IT_IS = "as it is";
    private static final String OWN_MIX = "own mix";
    static final String ITSELF = "*";
    private static final Cues SIZE = CueSets.named("size");
    private static final int MAIN_FOOD = 10;

    private final AdaptationRules book;
    private final EditedRecipe draft;
    private final AdaptationRequest wish;
    private final Line line;
    private final DishSigns signs;

    Substitution(AdaptationRules book, EditedRecipe draft, AdaptationRequest wish, Line line) {
        this.book = book;
        this.draft = draft;
        this.wish = wish;
        this.line = line;
        this.signs = book.signs(draft, line);
    }

    /** For a food that she ruled out: what she asked for in its place, or else the best that works. */
    boolean anyWay() {
        if (wish.wanted().stream()
                .anyMatch(food -> (!isListed(food)
                                || FoodClasses.isProduct(food.name())
                                || (line.is("meat") && FoodClasses.isAny(food, "bean")))
                        && by(food, _ -> true))) {
            return true;
        }
        // Who asked for mutton instead of chicken is not given paneer.
        boolean spokenFor = wish.wanted().stream().anyMatch(food -> !isListed(food)) && wish.replaces(line);
        for (Rule rule : rules()) {
            if (rule.options().contains(UNMADE)) {
                return false;
            }
            boolean offered = rule.value("only").isEmpty()
                    && rule.cues("said").map(wish::says).orElse(true)
                    && !rule.options().contains(AS_IT_IS)
                    && (!spokenFor || rule.options().contains(NOTHING));
            if (offered && expanded(rule.options()).stream().anyMatch(option -> apply(rule, option))) {
                return true;
            }
        }
        return false;
    }

    /** For a food that she wants in this one's place. */
    boolean by(Ingredient wanted, Predicate<Rule> fitting) {
        // The signs cost most, so they are asked only about the rules that could matter.
        List<Rule> rules = book.substitutions().stream()
                .filter(rule -> rule.isFor(line) && (rule.options().contains(UNMADE) || fitting.test(rule)))
                .filter(signs::allow)
                .toList();
        for (Rule rule : rules) {
            if (rule.options().contains(UNMADE)) {
                return false;
            }
            for (String option : rule.cues("said").isEmpty() ? options(rule) : List.<String>of()) {
                Optional<Ingredient> food = draft.foodOf(named(option));
                if (food.filter(each -> AdaptationRequest.meets(each, wanted)
                                        && !line.food().equals(food))
                                .isPresent()
                        && apply(rule, option)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** For a food that depends on its maker: the kind that is sold for her diet, unless her words leave it out. */
    boolean byLabel() {
        if (rules().stream()
                .filter(rule -> rule.cues("said").filter(wish::says).isPresent())
                .anyMatch(rule -> rule.options().contains(NOTHING) && apply(rule, NOTHING))) {
            return true;
        }
        return rules().stream()
                .filter(rule -> rule.cues("said").isEmpty())
                .anyMatch(rule -> expanded(rule.options()).stream()
                        .anyMatch(option -> option.contains(ITSELF) && apply(rule, option)));
    }

    /** For words that name no food, such as "from a tin". */
    void byHerWords() {
        boolean swapped = false;
        for (Rule rule : book.substitutions()) {
            if (rule.cues("said").filter(wish::says).isPresent()
                    && (!swapped || rule.options().contains(AS_IT_IS))
                    && rule.isFor(line)
                    && signs.allow(rule)) {
                swapped |= apply(rule, rule.options().getFirst());
            }
        }
    }

    /** For a time limit that the recipe would miss. */
    void byShortcut() {
        for (Rule rule : rules()) {
            String option = rule.options().getFirst();
            if (rule.value("shortcut").isPresent() && apply(rule, option)) {
                if (!option.equals(AS_IT_IS)) {
                    // She did not say that she has it.
                    draft.changed("To be ready in time, this needs " + named(option) + " at hand", 0);
                }
                return;
            }
        }
    }

    private List<Rule> rules() {
        return book.substitutions().stream()
                .filter(rule -> rule.isFor(line) && signs.allow(rule))
                .toList();
    }

    /** Those of the rule, and then those that it keeps for a cook who asks. */
    private List<String> options(Rule rule) {
        return Stream.concat(expanded(rule.options()).stream(), rule.listed("or if asked").stream())
                .toList();
    }

    private List<String> expanded(List<String> options) {
        if (wish.request().diets().contains(Restriction.VEGAN) && options.contains("vegan *")) {
            return Stream.concat(Stream.of("vegan *"), options.stream()).toList();
        }
        return options.equals(List.of("same amount"))
                ? line.food().map(book.sameAmountSwaps()::substitutesFor).orElse(List.of())
                : options;
    }

    private boolean isListed(Ingredient food) {
        return draft.lines.stream()
                .anyMatch(each -> !each.equals(line)
                        && each.food()
                                .filter(own -> AdaptationRequest.meets(own, food))
                                .isPresent());
    }

    private String named(String option) {
        Wording name = Wording.plain(line.name());
        int from = Math.min(SIZE.skip(name, 0), name.size() - 1);
        return option.replace(ITSELF, line.name().substring(name.at(from).start()));
    }

    private boolean apply(Rule rule, String option) {
        if (option.equals(AS_IT_IS)) {
            return draft.attempt(() -> treatOtherwise(rule));
        }
        if (option.equals(OWN_MIX)) {
            return draft.attempt(() -> new LineSwap(book, draft, wish, line).mixFromPlainSpices(rule));
        }
        return draft.attempt(() -> {
            boolean main = signs.show("named") || signs.show("bulk");
            int cost = (int) rule.number("cost", main ? MAIN_FOOD : option.equals(NOTHING) ? 1 : 3);
            // What comes in beside the food goes in first, so that its step is still there.
            for (String other : rule.listed("also")) {
                Ingredient food = draft.lexicon.require(other);
                if (!isListed(food)
                        && !new Addition(book, draft, wish).add(food, false)
                        && rule.value("needs").isPresent()) {
                    return false;
                }
            }
            return option.equals(NOTHING)
                    ? !Title.isNamedOnlyFor(draft, line)
                            && Removal.remove(draft, line, signs.show("named") ? Math.max(cost, MAIN_FOOD / 2) : cost)
                    : new LineSwap(book, draft, wish, line).swap(rule, option, named(option), cost);
        });
    }

    private boolean treatOtherwise(Rule rule) {
        List<String> before = draft.stepTexts();
        draft.editSteps(step -> rule.reworded("everywhere", step));
        new Addition(book, draft, wish).addSteps(rule, line, line.shortName());
        draft.changed(rule.value("change").orElseThrow(), (int) rule.number("cost", 1));
        return !before.equals(draft.stepTexts());
    }
}
