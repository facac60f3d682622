package dev.tadka.cookbook.search;

import dev.tadka.cookbook.CorpusRecipe;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;

/** One search: reads the request, has the candidates judged, and reads the best of them whole. */
final class DishSearch {
    private static final int MOST_MATCHES = 30;
    private static final int MOST_JUDGED = 400;

    /** Bounds the time spent on a request whose limits few recipes meet. */
    private static final int MOST_READ = 120;

    /** More than her rules can cost the plain dish, so that a change does not switch the dish. */
    private static final double A_SPECIAL_VERSION = 6;

    /** Of two recipes for one dish, she means the one that she put there. */
    private static final double HER_OWN_VERSION = 4;

    private static final Comparator<CardNearness> BEST_FIRST =
            Comparator.comparing(CardNearness::nearness).thenComparingDouble(standing -> -standing.score());

    private record Judged(int number, CardNearness standing) {}

    private final RecipeShelf shelf;
    private final DishQuery ask;
    private final HerRules rules;
    private final Predicate<CorpusRecipe> allowed;

    DishSearch(RecipeShelf shelf, DishQuery ask, HerRules rules, Predicate<CorpusRecipe> allowed) {
        this.shelf = shelf;
        this.ask = ask;
        this.rules = rules;
        this.allowed = allowed;
    }

    Found run() {
        var candidates = new Candidates(ask, rules);
        if (!ask.name().isEmpty()) {
            var same = new SameDish(ask);
            var near = new NearDish(ask);
            boolean namesADish = ask.namesADish();
            var cards = shelf.cards(candidates.forName(), MOST_JUDGED);
            boolean titled = cards.stream().anyMatch(each -> same.isTitledJustSo(each.card()));
            boolean plain = cards.stream()
                    .anyMatch(each -> same.isThePlainOne(each.card()) && !rules.refusesItsName(each.card()));
            List<Match> matches = best(
                    cards,
                    card -> standing(
                                    same.isOnlyLikeIt(card, titled) ? Nearness.NEAR : Nearness.SAME_DISH,
                                    same.score(card))
                            .map(standing -> standing.plus(plain && same.isASpecialOne(card) ? -A_SPECIAL_VERSION : 0))
                            .or(() -> namesADish ? standing(Nearness.NEAR, near.score(card)) : Optional.empty())
                            .map(standing -> standing.plus(preference(card))));
            boolean onlyNear = matches.stream().allMatch(match -> match.nearness() == Nearness.NEAR);
            if (onlyNear && !namesADish && !matches.isEmpty() && !ask.isAStyleWithFoods()) {
                // Rules may make her chicken stew from another stew.
                List<Match> bases = best(cards, card -> standing(Nearness.NEAR, near.score(card)));
                matches = bases.isEmpty() ? matches : bases;
            }
            if (namesADish || !(matches.isEmpty() || (onlyNear && ask.isAStyleWithFoods()))) {
                return new Found(ask.words(), matches, false, false, List.of());
            }
        }
        var fit = new OpenRequestFit(ask, shelf.homeCuisine());
        List<Match> matches = best(shelf.cards(candidates.forFit(fit), MOST_JUDGED), fit::standing);
        // "Turnip curry" is a dish's name when no curry has turnips.
        boolean named = ask.head().isPresent()
                && !ask.foodsOfName().isEmpty()
                && matches.stream().noneMatch(match -> match.nearness() == Nearness.FITS);
        return new Found(
                named ? ask.words() : null, matches, ask.toUseUp() && !ask.insists(), fit.anyDish(), fit.toBringIn());
    }

    /** Among versions of her dish, one that has the foods and suits the wishes that she adds. */
    private double preference(SearchCard card) {
        double forABaby =
                card.tags().contains(SearchCard.BABY_FOOD) ? (ask.wishesFor(SearchCard.BABY_FOOD) ? 2 : -3) : 0;
        return forABaby
                + ask.wishes().stream()
                        .mapToDouble(
                                wish -> (wish.force() == Occasion.Force.CUISINE ? 2.5 : 0.3) * wish.fit(card.tags()))
                        .sum()
                + ask.foods().stream().mapToDouble(card::weightOf).sum();
    }

    private static Optional<CardNearness> standing(Nearness nearness, OptionalDouble score) {
        return score.isPresent() ? Optional.of(new CardNearness(nearness, score.getAsDouble())) : Optional.empty();
    }

    private List<Match> best(List<RecipeShelf.Candidate> cards, Function<SearchCard, Optional<CardNearness>> judge) {
        return cards.stream()
                .filter(candidate -> !ask.refuses(candidate.card()))
                .flatMap(candidate -> judge
                        .apply(candidate.card())
                        .flatMap(standing -> rules.apply(standing, candidate.card()))
                        .map(standing -> new Judged(candidate.number(), favoured(standing, candidate)))
                        .stream())
                .sorted(Comparator.comparing(Judged::standing, BEST_FIRST))
                .limit(MOST_READ)
                .flatMap(judged -> Optional.of(shelf.recipe(judged.number()))
                        .filter(allowed)
                        .flatMap(recipe -> rules.apply(judged.standing(), recipe))
                        .stream())
                .limit(MOST_MATCHES)
                .sorted(Comparator.comparing(match -> new CardNearness(match.nearness(), match.score()), BEST_FIRST))
                .toList();
    }

    private CardNearness favoured(CardNearness standing, RecipeShelf.Candidate candidate) {
        boolean hers = candidate.number() < shelf.index().laidOver();
        return hers && standing.nearness() == Nearness.SAME_DISH ? standing.plus(HER_OWN_VERSION) : standing;
    }
}
