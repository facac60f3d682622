package dev.tadka.cookbook.choice;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.Unmade;
import dev.tadka.cookbook.adapt.Adaptation;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.adapt.RecipeAdapter;
import dev.tadka.cookbook.search.Found;
import dev.tadka.cookbook.search.Match;
import dev.tadka.cookbook.search.Nearness;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.cookbook.sense.KitchenLimits;
import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches the corpus, changes each match by rule, and puts first the one that then serves her best. */
public final class RecipeChooser {
    /** In the units of {@link Adaptation#cost}, as are the costs below: what each place down the ranking costs. */
    private static final double A_PLACE = 0.7;

    /** The model works on a base whatever is left to do, so a thing unmade costs no more than a place. */
    private static final double A_PLACE_AMONG_BASES = 4;

    private static final double A_FOOD_UNUSED = 11;
    /** It keeps, and nobody lists it to be rid of it. */
    private static final double AN_ONION_UNUSED = 2;
    /** The search knows what else a recipe needs that she has not listed. */
    private static final double A_POINT_BEHIND = 0.6;

    private static final double HER_CHIEF_FOOD_UNUSED = 10;
    /** More than the changes to the plain dish cost, and less than leaving one to the model. */
    private static final double ANOTHER_VERSION = 14;

    private static final double SOMETHING_UNMADE = 25;
    private static final double A_RULE_BROKEN = 25;
    /** The check has false alarms, so it only ranks her own recipes, and never hides one. */
    private static final double SOME_NONSENSE = 6;

    /** In the units of {@link Match#score}. */
    private static final double FAR_BEHIND = 3;

    /** Bounds the time spent when nothing is ready. */
    private static final int MOST_BASES = 10;

    private static final int SOURCES_OF_A_DISH_ON_SHOW = 5;

    private record Ranked(Candidate candidate, Nearness nearness, double cost, boolean usesAll) {}

    private final RecipeIndex index;
    private final Lexicon lexicon;
    private final RecipeAdapter adapter;
    private final SenseChecker sense;

    public RecipeChooser(RecipeIndex index, Lexicon lexicon, RecipeAdapter adapter, SenseChecker sense) {
        this.index = index;
        this.lexicon = lexicon;
        this.adapter = adapter;
        this.sense = sense;
    }

    /** @param text all that she has said of this dish, a message a line */
    public Choice choose(String text, CookRequest request) {
        Optional<AskedByTitle> byTitle = AskedByTitle.in(text, index);
        Optional<Choice> hers =
                byTitle.filter(asked -> asked.found().isHers()).flatMap(asked -> asTitled(asked, request));
        if (hers.isPresent()) {
            return hers.get();
        }
        Choice searched = NamedPair.in(text, lexicon)
                .flatMap(pair -> meal(pair, request))
                .orElseGet(() -> oneDish(text, request));
        return searched.dish() != null && searched.ready().isPresent()
                ? searched
                : byTitle.flatMap(asked -> asTitled(asked, request)).orElse(searched);
    }

    /** Empty unless rules can make it ready for her. */
    private Optional<Choice> asTitled(AskedByTitle asked, CookRequest request) {
        CorpusRecipe recipe = asked.found().recipe();
        var tags = new StoredTags(lexicon, request);
        List<String> wanted = new RequestReader(lexicon).read(asked.rest()).wanted();
        Adaptation adaptation = adapter.adapt(
                Recipe.of(recipe),
                asked.rest(),
                request.withWanted(
                        request.wanted().stream().filter(wanted::contains).toList()));
        return Optional.of(new Candidate(recipe.title(), recipe.source(), recipe.id(), adaptation, true))
                .filter(made -> made.isReady()
                        && !tags.hideARefusedFood(recipe)
                        && isSafe(recipe, adaptation.recipe(), request, tags))
                .map(made -> new Choice(recipe.title(), List.of(made)));
    }

    private Choice oneDish(String text, CookRequest request) {
        return OtherNames.version(text)
                .map(dish -> search(dish, text, request))
                .filter(version -> version.ready().isPresent())
                .orElseGet(() -> asNamed(text, request));
    }

    private Choice asNamed(String text, CookRequest request) {
        Choice own = search(text, text, request);
        boolean ready = own.ready().isPresent();
        return OtherNames.useOfLeftovers(text)
                .filter(_ -> own.dish() == null || own.candidates().stream().noneMatch(Candidate::isTheDish))
                .map(dish -> search(dish, text, request))
                .filter(other -> other.ready()
                        .filter(made -> made.adaptation().cost() > 0)
                        .isPresent())
                .or(() -> OtherNames.usualName(text)
                        .filter(_ -> !ready || own.dish() == null)
                        .map(usual -> search(usual.text(), usual.text(), notWanting(usual.replaced(), request)))
                        .filter(other -> other.candidates().stream().anyMatch(Candidate::isTheDish)))
                .orElse(own);
    }

    /** Empty unless both dishes are ready, and one credit is true of both. */
    private Optional<Choice> meal(NamedPair pair, CookRequest request) {
        Choice first = oneDish(pair.first(), notWanting(pair.words(), request));
        return first.ready()
                .flatMap(main -> side(pair, main.adaptation().recipe(), request)
                        .filter(side -> credit(side).equals(credit(main)))
                        .map(side -> JoinedRecipes.of(main.adaptation(), side.adaptation()))
                        .filter(both -> new RecipeScreen(lexicon, request).mayShow(both.recipe()))
                        .map(both -> new Choice(
                                first.dish(), List.of(new Candidate(main.title(), main.source(), null, both, true)))));
    }

    /** Her rules, her time and what she lacks hold for the second dish. Her other wishes need only suit the first. */
    private Optional<Candidate> side(NamedPair pair, Recipe main, CookRequest request) {
        boolean lacksNothing = KitchenLimits.read(pair.first()).lacking().isEmpty();
        CookRequest plain = request.withWanted(List.of());
        return search(pair.second(), pair.first(), plain.withServings(main.servings())).candidates().stream()
                .findFirst()
                .filter(Candidate::isTheDish)
                .filter(side -> side.adaptation().unmade().stream()
                        .map(Unmade::kind)
                        .allMatch(
                                kind -> kind == Unmade.Kind.OTHER || (kind == Unmade.Kind.EQUIPMENT && lacksNothing)));
    }

    private static CookRequest notWanting(String words, CookRequest request) {
        String gone = words.toLowerCase(Locale.ROOT);
        return request.withWanted(request.wanted().stream()
                .filter(food -> !gone.contains(food.toLowerCase(Locale.ROOT)))
                .toList());
    }

    private static List<Object> credit(Candidate candidate) {
        return Stream.ofNullable(candidate.source())
                .flatMap(source -> Stream.of(source.license(), source.attribution(), source.url()))
                .<Object>map(Optional::ofNullable)
                .toList();
    }

    /**
     * @param name the words to search by
     * @param text the words to change the matches by
     */
    private Choice search(String name, String text, CookRequest request) {
        var tags = new StoredTags(lexicon, request);
        Found found = index.find(name, request, recipe -> !tags.hideARefusedFood(recipe));
        var ranked = new ArrayList<Ranked>();
        double bestReady = Double.POSITIVE_INFINITY;
        List<Match> matches = found.matches();
        CookRequest withHerFoods = wanting(found.toBringIn(), request);
        for (int place = 0; place < matches.size() && place * A_PLACE < bestReady; place++) {
            Match match = matches.get(place);
            double lag = (isFarBehind(match, matches.getFirst()) ? ANOTHER_VERSION : 0)
                    + (found.anyOfHerFoods() ? A_POINT_BEHIND * behind(match, matches.getFirst()) : 0);
            if (place * A_PLACE + lag >= bestReady
                    || (match.nearness() == Nearness.NEAR && ranked.size() >= MOST_BASES)) {
                continue;
            }
            Adaptation whole = adapter.adapt(Recipe.of(match.recipe()), text, withHerFoods);
            Adaptation adaptation = withoutNeedlessWork(whole, match, found);
            if (adaptation.breaksARule() || isSafe(match.recipe(), adaptation.recipe(), request, tags)) {
                Nearness nearness = nearnessOf(match, adaptation, found);
                boolean base = nearness == Nearness.NEAR;
                var candidate = new Candidate(
                        match.recipe().title(),
                        match.recipe().source(),
                        match.recipe().id(),
                        adaptation,
                        !base);
                double cost = place * (base ? A_PLACE_AMONG_BASES : A_PLACE)
                        + adaptation.cost()
                        + (adaptation.breaksARule() ? A_RULE_BROKEN : 0)
                        + lag
                        + (lacksHerChiefFood(whole, found) ? HER_CHIEF_FOOD_UNUSED : 0)
                        + (base ? A_PLACE_AMONG_BASES : SOMETHING_UNMADE)
                                * adaptation.unmade().size()
                        + costOfUnused(whole, adaptation);
                // The check is slow, and cannot lift a recipe that has lost already.
                cost += cost >= bestReady || !isSound(adaptation.recipe(), text, request) ? SOME_NONSENSE : 0;
                ranked.add(new Ranked(candidate, nearness, cost, whole.unmade().isEmpty()));
                bestReady = candidate.isReady() ? Math.min(bestReady, cost) : bestReady;
            }
        }
        ranked.sort(Comparator.comparing(Ranked::nearness).thenComparingDouble(Ranked::cost));
        Stream<Candidate> withAll = found.anyDish()
                        && !found.toBringIn().isEmpty()
                        && ranked.stream()
                                .limit(1)
                                .noneMatch(best ->
                                        best.usesAll() && best.candidate().isReady())
                ? OtherNames.forAnyFoods(found.toBringIn().stream().anyMatch(this::isMeat)).stream()
                        .flatMap(dish -> search(dish, text, withHerFoods).ready().stream())
                        .limit(1)
                : Stream.empty();
        return new Choice(
                found.dish(),
                Stream.concat(withAll, ranked.stream().map(Ranked::candidate)).toList());
    }

    /**
     * The recipe on show with the change that a follow-up asks for. Empty if it comes from a recipe that the household
     * has marked as holding what she now refuses.
     */
    public Optional<Choice> change(
            Recipe onShow, CorpusRecipe.@Nullable Source credit, String followUp, CookRequest request) {
        var tags = new StoredTags(lexicon, request);
        Set<String> foods = foodsOf(onShow.answer().ingredients());
        // Her copy may have been changed and renamed, or come back in a chat, so its source is known by its foods.
        boolean hidesOne = index.nearest(onShow.answer().title() + " " + String.join(" ", foods))
                .limit(SOURCES_OF_A_DISH_ON_SHOW)
                .filter(source -> sharesMost(foodsOf(source.ingredients()), foods))
                .anyMatch(tags::hideARefusedFood);
        if (hidesOne) {
            return Optional.empty();
        }
        Adaptation adaptation = adapter.change(onShow, followUp, askedAnew(followUp, request));
        boolean safe = adaptation.breaksARule() || new RecipeScreen(lexicon, request).mayShow(adaptation.recipe());
        var edited = new Candidate(onShow.answer().title(), credit, null, adaptation, true);
        return Optional.of(new Choice(null, safe ? List.of(edited) : List.of()));
    }

    /** Foods that she only lists are wanted too, so that rules add them to a recipe that lacks them. */
    private CookRequest wanting(List<String> foods, CookRequest request) {
        List<String> wanted = Stream.concat(
                        request.wanted().stream(),
                        foods.stream()
                                .filter(food -> request.wanted().stream().noneMatch(words -> isFood(words, food))))
                .toList();
        return request.withWanted(wanted);
    }

    private boolean isFood(String words, String name) {
        return lexicon.find(words).filter(food -> food.name().equals(name)).isPresent();
    }

    private boolean isMeat(String name) {
        return lexicon.find(name)
                .filter(food -> food.isANamed("meat") || food.isANamed("seafood"))
                .isPresent();
    }

    private double costOfUnused(Adaptation whole, Adaptation adaptation) {
        return whole.unmade().stream()
                .filter(each -> !adaptation.unmade().contains(each))
                .mapToDouble(each -> isFood(each.words(), "onion") ? AN_ONION_UNUSED : A_FOOD_UNUSED)
                .sum();
    }

    private boolean lacksHerChiefFood(Adaptation adaptation, Found found) {
        return found.toBringIn().stream()
                .limit(1)
                .anyMatch(chief -> adaptation.unmade().stream()
                        .anyMatch(each -> each.kind() == Unmade.Kind.WANTED_FOOD && isFood(each.words(), chief)));
    }

    private static double behind(Match match, Match best) {
        return Math.max(0, best.score() - match.score());
    }

    private static boolean isFarBehind(Match match, Match best) {
        return match.nearness() == Nearness.SAME_DISH && best.score() - match.score() > FAR_BEHIND;
    }

    private Nearness nearnessOf(Match match, Adaptation adaptation, Found found) {
        String dish = found.dish();
        boolean becameIt = match.nearness() == Nearness.NEAR
                && dish != null
                && !found.has(Nearness.SAME_DISH)
                && adaptation.unmade().isEmpty()
                && index.hasBecome(dish, adaptation.recipe().answer());
        return becameIt ? Nearness.SAME_DISH : match.nearness();
    }

    /** What is in her fridge and not in the recipe can stay there, and a recipe's tags may meet a wish. */
    private Adaptation withoutNeedlessWork(Adaptation adaptation, Match match, Found found) {
        boolean anyFoods = found.anyOfHerFoods() && match.nearness() == Nearness.FITS;
        List<Unmade> met = adapter.metByTags(match.recipe().tags());
        List<Unmade> rest = adaptation.unmade().stream()
                .filter(each -> !(anyFoods && each.kind() == Unmade.Kind.WANTED_FOOD))
                .filter(each -> !met.contains(each))
                .toList();
        return new Adaptation(adaptation.recipe(), adaptation.changes(), rest, adaptation.cost());
    }

    /** All her rules, but only the latest wishes: an earlier "for 6" must not undo a later "double it". */
    private CookRequest askedAnew(String followUp, CookRequest all) {
        CookRequest latest = new RequestReader(lexicon).read(followUp);
        List<String> wanted =
                all.wanted().stream().filter(latest.wanted()::contains).toList();
        return all.rulesOnly().withWanted(wanted).withServings(latest.servings());
    }

    private boolean isSafe(CorpusRecipe source, Recipe changed, CookRequest request, StoredTags tags) {
        return !tags.stillVeto(source, changed) && new RecipeScreen(lexicon, request).mayShow(changed);
    }

    private boolean isSound(Recipe recipe, String text, CookRequest request) {
        return sense.check(text, request, recipe.servings(), recipe.answer()).isEmpty();
    }

    private Set<String> foodsOf(List<String> ingredients) {
        return ingredients.stream()
                .flatMap(line -> lexicon.readIngredientLine(line).mentions().stream())
                .map(mention -> mention.ingredient().name())
                .collect(Collectors.toSet());
    }

    private static boolean sharesMost(Set<String> some, Set<String> others) {
        return some.stream().filter(others::contains).count() * 3 >= some.size() * 2L;
    }
}
