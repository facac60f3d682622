package dev.tadka.diet.tagging;

import static dev.tadka.diet.tagging.Origins.isAnimal;
import static dev.tadka.diet.tagging.Origins.isFlesh;
import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The listed foods that take an animal food's place in one recipe, and that its steps and title call by that name. */
final class PlantVersions {
    private static final List<DataBlock> BLOCKS = DataBlock.in(PlantVersions.class, "plant-versions.txt");
    private static final List<Replaced> REPLACED = BLOCKS.subList(0, BLOCKS.size() - 1).stream()
            .map(block ->
                    new Replaced(List.of(block.heading().split(", ")), block.listed("always:"), block.listed("the:")))
            .toList();
    private static final Map<String, List<String>> LISTS = Stream.of(
                    "brands", "vegan", "dairy-free", "sold-both-ways", "meat-like", "bodies", "staples", "alternatives")
            .collect(toUnmodifiableMap(name -> name, name -> BLOCKS.getLast().listed(name + ":")));
    private static final Cues SHAPES = Cues.named("shape");
    private static final Cues JOINS_FOODS = TaggingCues.named("joins-foods");
    private static final Set<String> OTHER_SHAPES = Set.of("roast", "chop", "chops", "mince", "seekh", "कीमा");
    private static final int LONGEST_NAME = 3;

    private record Replaced(List<String> foods, List<String> always, List<String> whenPointedAt) {}

    private record Named(Ingredient food, boolean pointsBack) {}

    private final Lexicon lexicon;
    private final String title;
    private final Set<Ingredient> listed = new HashSet<>();
    private final Map<Named, Boolean> verdicts = new HashMap<>();
    private @Nullable Set<String> shapes;

    PlantVersions(Lexicon lexicon, String title) {
        this.lexicon = lexicon;
        this.title = title;
    }

    /** Whether it is a kind of some food on that list of {@code plant-versions.txt}. */
    static boolean isAmong(String list, Ingredient food) {
        return isAny(food, LISTS.getOrDefault(list, List.of()));
    }

    private static boolean isAny(Ingredient food, List<String> families) {
        return families.stream().anyMatch(food::isANamed);
    }

    /** Whether this one food is what the other name means: coconut milk, for "the cream". */
    static boolean replaces(Ingredient plant, Ingredient named, boolean pointsBack) {
        return REPLACED.stream()
                .filter(each -> each.foods().contains(named.name()))
                .anyMatch(each -> isAny(plant, each.always()) || (pointsBack && isAny(plant, each.whenPointedAt())));
    }

    void add(Ingredient food) {
        listed.add(food);
    }

    /** To be asked once the whole list is read. */
    boolean explains(Mention mention, boolean pointsBack) {
        return verdicts.computeIfAbsent(
                        new Named(mention.ingredient(), pointsBack),
                        named -> listed.stream()
                                .anyMatch(food -> replaces(food, named.food(), pointsBack)
                                        || imitatesAKindOf(food, named.food())))
                || (isFlesh(mention.ingredient().origins())
                        && shapesInTitle().contains(String.join(" ", Wording.stems(mention.text()))));
    }

    /** Whether the list holds what only a vegan cook buys, or is labelled so. */
    boolean showsVeganCook() {
        return listed.stream().anyMatch(food -> food.name().startsWith("vegan ") || isAmong("vegan", food));
    }

    boolean showsDairyFreeCook() {
        return listed.stream().anyMatch(food -> food.name().startsWith("dairy-free ") || isAmong("dairy-free", food));
    }

    /** "Vegan cheddar" is "the cheese" of the steps. */
    private boolean imitatesAKindOf(Ingredient food, Ingredient named) {
        int space = food.name().lastIndexOf(' ');
        return space > 0
                && !isAnimal(food.origins())
                && lexicon.named(food.name().substring(space + 1))
                        .filter(imitated -> !imitated.equals(named) && imitated.isA(named))
                        .isPresent();
    }

    /** The "rogan josh" of "Mushroom Rogan Josh" and the "roast" of "Potato Roast", if the list has that food. */
    private Set<String> shapesInTitle() {
        if (shapes == null) {
            shapes = new HashSet<>();
            Wording name = Wording.of(title, lexicon.mentions(title));
            boolean hasBody = name.foods().stream().anyMatch(at -> isListedBody(name.at(at)));
            for (int at = 0; at < name.size(); at++) {
                boolean shape = SHAPES.startAt(name, at)
                        || OTHER_SHAPES.contains(name.at(at).word());
                if (name.at(at).isDish() ? hasBody : shape && followsListedBody(name, at)) {
                    shapes.add(String.join(" ", Wording.stems(name.at(at).word())));
                }
            }
        }
        return shapes;
    }

    private boolean followsListedBody(Wording name, int shape) {
        for (int at = shape - 1; at >= shape - LONGEST_NAME; at--) {
            if (name.at(at).isMark() || JOINS_FOODS.startAt(name, at)) {
                return false;
            }
            if (isListedBody(name.at(at))) {
                return true;
            }
        }
        return false;
    }

    private boolean isListedBody(Token token) {
        Ingredient body = token.ingredient();
        return body != null && isAmong("bodies", body) && listed.stream().anyMatch(food -> food.isA(body));
    }
}
