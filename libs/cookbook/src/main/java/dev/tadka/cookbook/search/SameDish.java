package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Name.Source;
import dev.tadka.cookbook.search.Term.Part;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides whether a recipe is the dish that she named. Each of her words must be true of it. */
final class SameDish {
    private static final double EXACT = 10;

    private final DishQuery ask;
    private final String key;
    private final boolean namesADish;
    private final List<Food> foods;
    private final List<Term> words;
    private final @Nullable Term head;

    SameDish(DishQuery ask) {
        this.ask = ask;
        this.key = Name.keyOf(ask.name());
        this.namesADish = ask.namesADish();
        this.foods = ask.foodsOfName();
        this.words = ask.name().stream().filter(term -> !term.is(Part.WISH)).toList();
        this.head = ask.head().orElse(null);
    }

    OptionalDouble score(SearchCard card) {
        boolean oneCommonWord = words.size() == 1
                && (words.getFirst().is(Part.FOOD) || words.getFirst().is(Part.KIND));
        return card.names().stream()
                .flatMapToDouble(name -> oneCommonWord
                        ? DoubleStream.of(worth(name)).filter(_ -> isCalledJust(words.getFirst(), name, card))
                        : score(name, card).stream())
                .max();
    }

    boolean isTitledJustSo(SearchCard card) {
        return namesADish && Name.keyOf(card.title()).equals(key);
    }

    /** Whether it is what her words mean with nothing added: no meat, and no food that she might be refusing. */
    boolean isThePlainOne(SearchCard card) {
        return namesADish
                && isCalledSo(card)
                && card.names().stream().anyMatch(name -> ask.sounds().contains(name.sound()))
                && !card.tags().contains(SearchCard.MEAT)
                && extrasOf(card).noneMatch(term -> term.is(Part.FOOD));
    }

    /** Sindhi kadhi, for her who asks for kadhi. */
    boolean isASpecialOne(SearchCard card) {
        return !isCalledSo(card) && extrasOf(card).findAny().isPresent();
    }

    private boolean isCalledSo(SearchCard card) {
        return card.names().stream()
                .anyMatch(name -> name.source() != Source.GLOSS
                        && Name.keyOf(name.terms()).equals(key));
    }

    private Stream<Term> extrasOf(SearchCard card) {
        return card.title().stream()
                .filter(term -> !ask.says(term.key()) && !isWanted(term))
                .filter(term -> !Glossary.listed("plain").contains(term.key()))
                .filter(term -> !term.is(Part.WISH) || Glossary.wish(term).changesTheDish());
    }

    /**
     * Whether a recipe that has her words is another dish all the same: a stew of another land, or one that has them only
     * in a longer name of its tags, as idiyappam is "nool appam".
     *
     * @param titled whether some recipe has just her words for its title
     */
    boolean isOnlyLikeIt(SearchCard card, boolean titled) {
        List<String> title = card.title().stream().map(Term::key).toList();
        boolean byAnotherName = titled
                && !isTitledJustSo(card)
                && !words.stream().allMatch(term -> title.contains(term.key()))
                && card.names().stream()
                        .noneMatch(name ->
                                name.source() == Source.TAG && ask.sounds().contains(name.sound()));
        boolean ofAnotherLand = head != null
                && head.is(Part.KIND)
                && !Name.keyOf(card.title()).equals(key)
                && ask.wishes().stream()
                        .anyMatch(wish -> wish.force() == Occasion.Force.CUISINE && !wish.isMetBy(card.tags()));
        boolean aChaatOfIt = titled
                && !isTitledJustSo(card)
                && head != null
                && Glossary.dish(head.key()).tags().contains("bread")
                && card.tags().contains("street food");
        // A tagine is a stew only by its tags, and has a name of its own.
        boolean ofItsOwnName = head != null
                && head.is(Part.KIND)
                && !isUnsaid(head)
                && !foods.isEmpty()
                && !card.isNamed(head.key())
                && Name.headOf(card.title())
                        .filter(own -> Glossary.dish(own.key()).tags().isEmpty())
                        .filter(own -> !own.is(Part.KIND) && !ask.says(own.key()))
                        .isPresent();
        return byAnotherName || ofAnotherLand || aChaatOfIt || ofItsOwnName;
    }

    /** "Rajma" names a dish as well as a bean. "Paneer" and "rice" do so only when she asks how they are made. */
    private boolean isCalledJust(Term word, Name name, SearchCard card) {
        if (!Name.keyOf(name.terms()).equals(key) || ask.toUseUp() || name.source() == Source.GLOSS) {
            return false;
        }
        boolean toTheLetter = ask.sounds().contains(name.sound());
        boolean bare = name.sound().equals(IndexWords.sound(word.key()));
        if (word.is(Part.KIND)) {
            boolean saysMore = !key.equals(word.key())
                    || (toTheLetter
                            && name.sound().length()
                                    > IndexWords.sound(IndexWords.stems(ask.words()))
                                            .length());
            return saysMore || (ask.toMake() && ask.foods().isEmpty());
        }
        if (word.key().equals(Food.VEGETABLE)) {
            return ask.sounds().stream().anyMatch(sound -> sound.startsWith("mix"));
        }
        if (foods.stream().anyMatch(card::holds)) {
            // Many a cookbook has a page called "Chicken", but only one dish is "poha".
            return !key.equals(word.key())
                    || (toTheLetter && !(bare && foods.stream().anyMatch(SameDish::isEveryday)));
        }
        return ask.toMake()
                || (toTheLetter && name.source() == Source.TAG)
                || foods.stream().noneMatch(SameDish::isEveryday);
    }

    private static boolean isEveryday(Food food) {
        return food.produce()
                || food.isMeat()
                || food.staple()
                || food.key().equals("egg")
                || food.names().contains("dairy");
    }

    private OptionalDouble score(Name name, SearchCard card) {
        double score = worth(name);
        for (Term term : ask.name()) {
            if (!name.has(term.key())) {
                if (!isTrueOf(term, card)) {
                    return OptionalDouble.empty();
                }
                score -= term.is(Part.WISH) ? 0.4 : 1.5;
            }
        }
        boolean byTag = head != null && !name.has(head.key()) && !isUnsaid(head);
        boolean exact = Name.keyOf(name.terms()).equals(key);
        if ((!byTag && words.stream().noneMatch(term -> name.has(term.key()))) || (!exact && isAnotherDish(card))) {
            return OptionalDouble.empty();
        }
        boolean pastHers = false;
        for (Term term : name.terms()) {
            if (ask.says(term.key())) {
                pastHers |= head == null || head.key().equals(term.key());
            } else if (!byTag && makesAnotherDish(term, name, pastHers)) {
                return OptionalDouble.empty();
            } else {
                score -= costOf(term);
            }
        }
        return OptionalDouble.of(byTag ? score - 1.5 : score);
    }

    /** A gloss or a tag explains a dish by another: a dosa is called a pancake, and is not what "pancakes" asks for. */
    private boolean isAnotherDish(SearchCard card) {
        boolean hasOwnName = Name.headOf(card.title())
                .filter(own -> !ask.says(own.key()))
                .filter(own ->
                        head == null || !Glossary.dish(head.key()).alike().contains(own.key()))
                .filter(own -> {
                    List<String> course = Glossary.dish(own.key()).tags();
                    if (own.is(Part.KIND)) {
                        return course.contains(SearchCard.CONDIMENT);
                    }
                    // Chicken alfredo is a pasta, if its source says so.
                    return !course.isEmpty()
                            || (head != null
                                    && namesADish
                                    && (head.is(Part.KIND) || !card.tags().contains(head.key())));
                })
                .isPresent();
        boolean unaskedMeat = card.tags().contains(SearchCard.MEAT)
                && !ask.wantsMeat()
                && foods.stream().anyMatch(food -> !food.seasoning());
        boolean onlyItsSauce =
                (card.tags().contains(SearchCard.CONDIMENT) || card.tags().contains(SearchCard.DRINK))
                        && head != null
                        && Glossary.dish(head.key()).tags().contains(SearchCard.MAIN);
        return unaskedMeat || hasOwnName || onlyItsSauce || (!foods.isEmpty() && card.isOfAnotherFoodThan(foods));
    }

    private static boolean isUnsaid(Term term) {
        return term.is(Part.KIND) && Glossary.listed("unsaid").contains(term.key());
    }

    /** Whether a word of hers that one name lacks is true of the recipe all the same. */
    private boolean isTrueOf(Term term, SearchCard card) {
        return switch (term.part()) {
            case WISH ->
                !Glossary.wish(term).changesTheDish()
                        || Glossary.wish(term).isMetBy(card.tags())
                        || card.isNamed(term.key())
                        || isItsUsualStyle(Glossary.wish(term), card);
            case KIND -> Kinds.isOf(term.key(), card);
            case DISH -> card.tags().contains(term.key()) || (!term.equals(head) && card.isNamed(term.key()));
            case FOOD -> isMadeOf(term, card);
            default -> !term.equals(head) && card.isNamed(term.key());
        };
    }

    /** The samosa that everyone makes is the Punjabi samosa. A curry differs from place to place. */
    private boolean isItsUsualStyle(Occasion wish, SearchCard card) {
        return namesADish
                && (head == null || !head.is(Part.KIND))
                && card.tags().contains("indian")
                && wish.tags().stream().limit(1).anyMatch(Glossary.listed("usual styles")::contains);
    }

    /** Rasam is "tomato rasam", but a vegetable biryani with a potato in it is no "aloo biryani". */
    private boolean isMadeOf(Term term, SearchCard card) {
        if (term.key().equals(Food.VEGETABLE)) {
            return namesADish
                    && !card.tags().contains(SearchCard.MEAT)
                    && card.foods().stream()
                            .filter(food -> card.isNamedAfter(food) && !foods.contains(food))
                            .allMatch(food -> food.produce() || food.seasoning() || food.staple());
        }
        boolean namesAnother = card.names().getFirst().terms().stream()
                .filter(other -> other.is(Part.FOOD))
                .anyMatch(other -> foods.stream().noneMatch(food -> food.names().contains(other.key())));
        // Nearly everything begins with an onion.
        boolean byItsList =
                namesADish && head != null && !namesAnother && !term.key().equals("onion");
        return foods.stream()
                .filter(food -> food.key().equals(term.key()))
                .anyMatch(food -> card.weightOf(food) >= (byItsList ? SearchCard.AS_A_MAIN_FOOD : 1));
    }

    /** "Pizza dough" is no pizza and "kadhi pakora" no pakora, but "Mysore rasam" is a rasam. */
    private boolean makesAnotherDish(Term extra, Name name, boolean afterHerWords) {
        return switch (extra.part()) {
            case DISH ->
                !Glossary.listed("carriers").contains(afterHerWords && head != null ? head.key() : extra.key())
                        || (afterHerWords && head == null);
            case KIND -> afterHerWords && !(isUnsaid(extra) && (head == null || isUnsaid(head)));
            case STRANGE -> afterHerWords || !namesADish || head == null;
            case METHOD, WORD -> head == null && !namesADish;
            case FOOD -> (head == null || !name.has(head.key())) && !isWanted(extra);
            default -> false;
        };
    }

    private boolean isWanted(Term term) {
        return ask.foods().stream().anyMatch(food -> food.names().contains(term.key()));
    }

    /** Each word that she did not say makes it a special version, unless she asks for that food elsewhere. */
    private double costOf(Term extra) {
        if (extra.is(Part.FOOD) && !extra.key().equals(Food.VEGETABLE) && isWanted(extra)) {
            return -1;
        }
        return Glossary.listed("plain").contains(extra.key()) ? 1 : 1.6;
    }

    private double worth(Name name) {
        boolean special =
                Glossary.listed("special").stream().map(IndexWords::sound).anyMatch(name.sound()::contains);
        double toTheLetter = ask.sounds().contains(name.sound()) ? 0.3 : special ? -0.4 : 0;
        return switch (name.source()) {
            case TITLE -> EXACT + toTheLetter;
            case TAG -> EXACT + toTheLetter - (special && toTheLetter <= 0 ? 2 : 0.5);
            case GLOSS -> EXACT - 1.2;
        };
    }
}
