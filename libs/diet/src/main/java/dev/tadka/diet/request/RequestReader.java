package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.DietWords.Force;
import dev.tadka.diet.request.DietWords.Named;
import dev.tadka.diet.request.FreeFrom.Absence;
import dev.tadka.diet.request.Wishes.Option;
import dev.tadka.diet.request.Wishes.Wish;
import dev.tadka.diet.wording.Wording;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a request as people type it. Safe to share between threads. */
public final class RequestReader {
    /** Any of these can be bought without gluten, so wanting one contradicts nothing. */
    private static final Set<String> SOLD_GLUTEN_FREE = Set.of(
            "pasta", "noodle", "bread", "flour", "soy sauce", "tortilla", "breadcrumb", "oat", "spaghetti", "pastry");

    private final Lexicon lexicon;
    private final DishName dishName;

    public RequestReader(Lexicon lexicon) {
        this.lexicon = lexicon;
        this.dishName = new DishName(lexicon);
    }

    public CookRequest read(String text) {
        return read(text, CookRequest.NONE);
    }

    /**
     * Reads a follow-up, or a request under standing preferences. The earlier diets and allergies always stay. An earlier
     * exclusion stays unless she says that it is fine, and an earlier wish stays unless she now rules it out.
     */
    public CookRequest read(String text, CookRequest earlier) {
        Wording plain = Wording.plain(text);
        List<Named> named = DietWords.in(plain);
        List<Absence> absences =
                FreeFrom.in(plain, lexicon).stream().filter(Absence::meant).toList();
        String bare = dishName.withoutLabels(text);
        Wording wording = Wording.of(bare, lexicon.mentions(bare));
        var refusals = new Refusals(lexicon, wording);
        List<Wish> wishes = Wishes.asksForAdvice(plain) ? List.of() : Wishes.in(wording, refusals, dishName);
        wishes = wishes.stream().map(wish -> withLabel(wish, text)).toList();

        var diets = EnumSet.noneOf(Restriction.class);
        diets.addAll(earlier.diets());
        for (Named name : named) {
            if (name.force() == Force.FIRM || (name.force() == Force.LOOSE && fits(wishes, name.diet()))) {
                diets.add(name.diet());
            }
        }
        var exclusions = new ArrayList<>(earlier.exclusions());
        exclusions.removeIf(words -> refusals.allowed.stream().anyMatch(allowed -> same(allowed, words)));
        for (Absence absence : absences) {
            absence.diet().ifPresentOrElse(diets::add, () -> exclusions.add(absence.words()));
        }
        exclusions.addAll(refusals.exclusions);
        List<String> allergies = Stream.concat(earlier.allergies().stream(), refusals.allergies.stream())
                .toList();
        exclusions.removeAll(allergies);

        var rules = new CookRequest(diets, exclusions, allergies, List.of(), null, null, exceptions(earlier, refusals));
        return withWishes(rules, wishes, earlier, Servings.in(wording));
    }

    /** Reads the text of "My rules". */
    public StandingRules readRules(String text) {
        return new StandingRules(
                read(text).rulesOnly(),
                Stream.of(text.split("[,\n]"))
                        .filter(part -> !part.isBlank())
                        .map(part -> new StandingRules.Part(
                                part.strip(),
                                Stream.of(read(part).describeRules())
                                        .filter(words -> !words.isEmpty())
                                        .toList(),
                                null))
                        .toList());
    }

    /** Whether the text names a diet, or shows any sign that a food is refused or does harm. */
    public boolean showsRefusal(String text) {
        CookRequest read = read(text);
        return read.needsKnownIngredients()
                || read.avoided().stream()
                        .anyMatch(word -> !lexicon.mentions(word).isEmpty());
    }

    public Intent intentOf(String text) {
        if (Wishes.asksForAdvice(Wording.plain(text))) {
            return Intent.ADVICE;
        }
        String first = text.split("[.\n]", 2)[0];
        return first.contains("recipe") || !lexicon.mentions(first).isEmpty() ? Intent.RECIPE : Intent.OTHER;
    }

    private CookRequest withWishes(
            CookRequest request, List<Wish> wishes, CookRequest earlier, Optional<Integer> servings) {
        var rules = new Rules(lexicon, request);
        var wanted = new ArrayList<>(earlier.wanted());
        wanted.removeIf(words -> Stream.of(words.split(" or "))
                .allMatch(option -> lexicon.find(option).filter(rules::forbid).isPresent()));
        String question = null;
        for (Wish wish : wishes) {
            List<Option> possible = wish.options().stream()
                    .filter(option -> isPossible(option, rules))
                    .toList();
            if (!possible.isEmpty()) {
                wanted.add(new Wish(possible, wish.insisted(), wish.namesTheDish()).words());
            } else if ((wish.insisted() || isRefusedByName(wish, request)) && question == null) {
                question = questionAbout(wish.options().getFirst(), rules);
            }
        }
        return new CookRequest(
                request.diets(),
                request.exclusions(),
                request.allergies(),
                wanted,
                servings.orElse(earlier.servings()),
                question,
                request.allowed());
    }

    /** An exception cannot undo an allergy told earlier, and ends when she refuses the same thing again. */
    private List<String> exceptions(CookRequest earlier, Refusals refusals) {
        var earlierAllergies =
                new Rules(lexicon, new CookRequest(Set.of(), List.of(), earlier.allergies(), List.of(), null, null));
        var refusedNow = new Rules(
                lexicon, new CookRequest(Set.of(), refusals.exclusions, refusals.allergies, List.of(), null, null));
        return Stream.concat(
                        earlier.allowed().stream()
                                .filter(words -> lexicon.find(words)
                                        .filter(refusedNow::forbid)
                                        .isEmpty()),
                        refusals.allowed.stream()
                                .filter(words -> Stream.concat(
                                                refusals.exclusions.stream(), refusals.allergies.stream())
                                        .noneMatch(refused -> same(refused, words)))
                                .filter(words -> lexicon.find(words)
                                        .filter(earlierAllergies::forbid)
                                        .isEmpty()))
                .toList();
    }

    /** Gives "with vegan butter" its label back, which was taken off to read the names of dishes. */
    private Wish withLabel(Wish wish, String text) {
        if (!wish.insisted()) {
            return wish;
        }
        var mentions = lexicon.mentions(text);
        List<Option> options = wish.options().stream()
                .map(option -> mentions.stream()
                        .map(mention -> new Option(mention.text().toLowerCase(Locale.ROOT), mention.ingredient()))
                        .filter(whole -> whole.words().endsWith(" " + option.words())
                                && dishName.withoutLabels(whole.words()).strip().equals(option.words()))
                        .findFirst()
                        .orElse(option))
                .toList();
        return new Wish(options, true, wish.namesTheDish());
    }

    /** A diet asks for a version of the dish, as in "vegan chicken curry". "Spinach curry without spinach" cannot. */
    private boolean isRefusedByName(Wish wish, CookRequest request) {
        Option option = wish.options().getFirst();
        return wish.namesTheDish()
                && !Restriction.VEGAN.forbids(option.ingredient())
                && request.avoided().stream().anyMatch(words -> same(words, option.words()));
    }

    private boolean same(String one, String other) {
        return one.equals(other)
                || (lexicon.find(one).isPresent() && lexicon.find(one).equals(lexicon.find(other)));
    }

    private static boolean fits(List<Wish> wishes, Restriction diet) {
        return wishes.stream()
                .flatMap(wish -> wish.options().stream())
                .noneMatch(option -> diet.forbids(option.ingredient()));
    }

    private static boolean isPossible(Option option, Rules rules) {
        Ingredient ingredient = option.ingredient();
        boolean soldWithout = rules.dietAgainst(ingredient).equals(Optional.of(Restriction.GLUTEN_FREE))
                && Stream.concat(Stream.of(ingredient.name()), ingredient.families().stream())
                        .anyMatch(SOLD_GLUTEN_FREE::contains);
        return !rules.forbid(ingredient)
                || (soldWithout && rules.exclusionAgainst(ingredient).isEmpty());
    }

    private static String questionAbout(Option option, Rules rules) {
        String clash = rules.dietAgainst(option.ingredient())
                .map(diet -> "for it to be " + diet.label())
                .orElseGet(() ->
                        "for no " + rules.exclusionAgainst(option.ingredient()).orElse(option.words()));
        return "You asked for %s, but also %s. Shall I leave out the %s?"
                .formatted(option.words(), clash, option.words());
    }
}
