package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.request.DietWords.Force;
import dev.tadka.diet.request.DietWords.Named;
import dev.tadka.diet.request.FreeFrom.Absence;
import dev.tadka.diet.request.Wishes.Option;
import dev.tadka.diet.request.Wishes.Wish;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what one message asks for, on top of what was said before it, and what she must be asked in return. */
final class Understanding {
    /** Any of these can be bought without gluten, so wanting one contradicts nothing. */
    private static final Set<String> SOLD_GLUTEN_FREE = Set.of(
            "pasta", "noodle", "bread", "flour", "soy sauce", "tortilla", "breadcrumb", "oat", "spaghetti", "pastry");

    private final Lexicon lexicon;
    private final DishName dishName;
    private final CookMessage message;
    private final CookRequest earlier;
    private final Rules binding;
    private final Map<String, Boolean> leaveOut;
    private final List<FoodMention> foods;

    private final Set<Restriction> diets = new HashSet<>();
    private final Set<String> exclusions = new LinkedHashSet<>();
    private final Set<String> allergies = new LinkedHashSet<>();
    private final Set<String> allowed = new LinkedHashSet<>();
    private final Set<String> wanted = new LinkedHashSet<>();
    private @Nullable Question question;

    /** Every question asks whether to leave one food out, so that a yes or a no answers it. */
    record Question(String food, String reason) {
        String text() {
            return reason + " Shall I leave out the " + food + "?";
        }
    }

    /**
     * @param standing the rules that no message can lift
     * @param leaveOut her answers so far, by the food that she was asked about
     */
    Understanding(
            Lexicon lexicon,
            CookMessage message,
            CookRequest earlier,
            CookRequest standing,
            Map<String, Boolean> leaveOut) {
        this.lexicon = lexicon;
        this.dishName = new DishName(lexicon);
        this.message = message;
        this.earlier = earlier;
        this.leaveOut = leaveOut;
        this.binding = new Rules(
                lexicon,
                new CookRequest(
                        standing.diets(),
                        standing.avoided(),
                        earlier.allergies(),
                        List.of(),
                        null,
                        null,
                        standing.allowed()));
        this.foods = message.foods().stream().map(this::settled).toList();
        List<Wish> wishes = message.mayAskForDish() ? wishes() : List.of();
        takeRules(wishes, standing);
        takeDoubts();
        takeWishes(wishes);
    }

    CookRequest request() {
        return new CookRequest(
                diets,
                exclusions.stream().filter(words -> !allergies.contains(words)).toList(),
                List.copyOf(allergies),
                List.copyOf(wanted),
                RequestedServings.in(message.wording())
                        .orElse(RequestedServings.areMultiplied(message.wording()) ? null : earlier.servings()),
                question == null ? null : question.text(),
                List.copyOf(allowed));
    }

    Optional<Question> question() {
        return Optional.ofNullable(question);
    }

    private FoodMention settled(FoodMention food) {
        Boolean answer = isUnsure(food) ? leaveOut.get(shownName(food)) : null;
        if (answer == null) {
            // A question or a task names foods without asking for them.
            boolean inPassing = food.role() == FoodRole.UNPLACED && !message.mayAskForDish();
            return inPassing ? food.as(FoodRole.ASIDE, "in-a-question") : food;
        }
        if (food.role() == FoodRole.FEARED) {
            return food.as(answer ? FoodRole.HARMFUL : FoodRole.ASIDE, "answered");
        }
        return food.as(answer ? FoodRole.REFUSED : FoodRole.NAMED, "answered");
    }

    private void takeRules(List<Wish> wishes, CookRequest standing) {
        diets.addAll(earlier.diets());
        for (Named name : message.diets()) {
            if (name.force() == Force.FIRM || (name.force() == Force.LOOSE && fits(wishes, name.diet()))) {
                diets.add(name.diet());
            }
        }
        var refusedNow = new LinkedHashSet<String>();
        for (Absence absence : message.absences()) {
            absence.diet()
                    .ifPresentOrElse(
                            diets::add,
                            () -> CookMessage.namesOf(absence.words(), lexicon).forEach(refusedNow::add));
        }
        refusedNow.addAll(named(FoodRole.REFUSED));
        allergies.addAll(earlier.allergies());
        allergies.addAll(named(FoodRole.HARMFUL));

        // An exception lifts no standing rule and no allergy told earlier, and ends when she refuses the food again.
        var refusing = new Rules(lexicon, CookRequest.excluding(concat(refusedNow, named(FoodRole.HARMFUL))));
        Set<Object> refused = meanings(concat(refusedNow, named(FoodRole.HARMFUL)));
        earlier.allowed().stream().filter(words -> !refusing.forbid(words)).forEach(allowed::add);
        List<String> excepted = named(FoodRole.ALLOWED).stream()
                .filter(words -> !refused.contains(meaning(words)) && !binding.forbid(words))
                .toList();
        allowed.addAll(excepted);
        Set<Object> lifted = meanings(excepted);
        exclusions.addAll(standing.exclusions());
        earlier.exclusions().stream()
                .filter(words -> !lifted.contains(meaning(words)))
                .forEach(exclusions::add);
        exclusions.addAll(refusedNow);
    }

    /** A food that she may have meant to refuse is kept out until she says otherwise. */
    private void takeDoubts() {
        // Her answers are read again with the conversation, so what she is asked must not depend on rules that change.
        Set<Object> refused = meanings(concat(named(FoodRole.REFUSED), named(FoodRole.HARMFUL)));
        var seen = new HashSet<String>();
        for (FoodMention food : foods) {
            if (!isUnsure(food) || !seen.add(food.role() + food.words())) {
                continue;
            }
            boolean feared = food.role() == FoodRole.FEARED;
            CookMessage.namesOf(food, lexicon).forEach((feared ? allergies : exclusions)::add);
            if (message.mayAskForDish() && !refused.contains(meaning(food.words()))) {
                String doubt = feared ? "It sounds as if %s could harm someone." : "I could not tell if you want %s.";
                ask(shownName(food), doubt.formatted(shownName(food)));
            }
        }
    }

    private void takeWishes(List<Wish> wishes) {
        var replacing = new Replacing(message, foods, wishes, lexicon);
        allowKindsOfWhatIsReplaced(wishes, replacing);
        var rules = new Rules(lexicon, request());
        earlier.wanted().stream()
                .filter(words -> lexicon.find(words).filter(replacing::givesWay).isEmpty())
                .filter(words -> !Stream.of(words.split(" or ")).allMatch(rules::forbid))
                .forEach(wanted::add);
        Set<Object> avoided = meanings(concat(exclusions, allergies));
        for (Wish wish : wishes) {
            if (!wish.insisted() && replacing.givesWay(wish.options().getFirst().ingredient())) {
                continue;
            }
            List<Option> possible = wish.options().stream()
                    .filter(option -> isPossible(option.ingredient(), rules))
                    .toList();
            Option first = wish.options().getFirst();
            // A diet asks for a version of the dish, as in "vegan chicken curry". "Spinach curry without spinach"
            // cannot.
            boolean refusedByName = wish.namesTheDish()
                    && !Restriction.VEGAN.forbids(first.ingredient())
                    && avoided.contains(first.ingredient());
            if (!possible.isEmpty()) {
                wanted.add(new Wish(possible, wish.insisted(), wish.namesTheDish()).words());
            } else if (wish.insisted() || refusedByName) {
                settleClash(first, rules);
            }
        }
    }

    /** "Jaggery instead of sugar" contradicts nothing, although jaggery is a sugar. No other rule of hers is lifted. */
    private void allowKindsOfWhatIsReplaced(List<Wish> wishes, Replacing replacing) {
        Set<Object> refusedBefore = meanings(earlier.exclusions());
        List<String> others = exclusions.stream()
                .filter(words -> refusedBefore.contains(meaning(words))
                        || lexicon.find(words).filter(replacing::replaces).isEmpty())
                .toList();
        var rest = new Rules(lexicon, new CookRequest(diets, others, List.copyOf(allergies), List.of(), null, null));
        for (Wish wish : wishes) {
            Option option = wish.options().getFirst();
            Ingredient food = option.ingredient();
            if (wish.insisted()
                    && replacing.isKindOfReplaced(food)
                    && !rest.forbid(food)
                    && !rest.allergyAgainst(food)
                    && !binding.forbid(food)) {
                allowed.add(option.words());
            }
        }
    }

    private void settleClash(Option option, Rules rules) {
        Ingredient food = option.ingredient();
        Boolean answer = leaveOut.get(option.words());
        String rule = rules.dietAgainst(food)
                .map(diet -> "for it to be " + diet.label())
                .orElseGet(() -> "for no " + rules.exclusionAgainst(food).orElse(option.words()));
        if (Boolean.TRUE.equals(answer)) {
            return;
        }
        if (rules.allergyAgainst(food)) {
            ask(option.words(), "I cannot use %s, because of an allergy.".formatted(option.words()));
        } else if (answer == null) {
            ask(option.words(), "You asked for %s, but also %s.".formatted(option.words(), rule));
        } else if (binding.forbid(food)) {
            ask(option.words(), "I cannot use %s unless your standing rules change.".formatted(option.words()));
        } else {
            exclusions.removeIf(words -> meaning(words).equals(food));
            allowed.add(option.words());
            wanted.add(option.words());
        }
    }

    private void ask(String food, String reason) {
        if (question == null) {
            question = new Question(food, reason);
        }
    }

    /** Gives "with vegan butter" its label back, which was taken off to read the names of dishes. */
    private List<Wish> wishes() {
        Map<String, Option> labelled = new HashMap<>();
        if (!message.diets().isEmpty() || !message.absences().isEmpty()) {
            lexicon.mentions(message.text()).stream()
                    .filter(mention -> mention.ingredient().isModified())
                    .map(Understanding::optionOf)
                    .distinct()
                    .forEach(whole -> labelled.putIfAbsent(
                            dishName.withoutLabels(whole.words()).strip(), whole));
        }
        return Wishes.in(message.wording(), foods, lexicon).stream()
                .map(wish -> wish.insisted() && !wish.namesTheDish()
                        ? new Wish(
                                wish.options().stream()
                                        .map(option -> labelled.getOrDefault(option.words(), option))
                                        .toList(),
                                true,
                                wish.namesTheDish())
                        : wish)
                .toList();
    }

    private static Option optionOf(Mention mention) {
        return new Option(mention.text().toLowerCase(Locale.ROOT), mention.ingredient());
    }

    private List<String> named(FoodRole role) {
        return foods.stream()
                .filter(food -> food.role() == role)
                .flatMap(food -> CookMessage.namesOf(food, lexicon))
                .distinct()
                .toList();
    }

    private String shownName(FoodMention food) {
        return CookMessage.namesOf(food, lexicon).toList().getLast();
    }

    /** Equal for two names of one food. */
    private Object meaning(String words) {
        return lexicon.find(words).<Object>map(food -> food).orElse(words);
    }

    private Set<Object> meanings(List<String> names) {
        return new HashSet<>(names.stream().map(this::meaning).toList());
    }

    private static List<String> concat(Collection<String> first, Collection<String> second) {
        var all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }

    private static boolean isUnsure(FoodMention food) {
        return food.role() == FoodRole.UNPLACED || food.role() == FoodRole.DOUBTED || food.role() == FoodRole.FEARED;
    }

    private static boolean fits(List<Wish> wishes, Restriction diet) {
        return wishes.stream()
                .flatMap(wish -> wish.options().stream())
                .noneMatch(option -> diet.forbids(option.ingredient()));
    }

    private static boolean isPossible(Ingredient food, Rules rules) {
        boolean soldWithout = rules.dietAgainst(food).equals(Optional.of(Restriction.GLUTEN_FREE))
                && SOLD_GLUTEN_FREE.stream().anyMatch(food::isANamed);
        // The guard would withhold every line of a product that may hold her allergen, so it is no use wanting one.
        return !rules.allergyAgainst(food)
                && (!rules.forbid(food)
                        || (soldWithout && rules.exclusionAgainst(food).isEmpty()));
    }
}
