package dev.tadka.diet.tagging;

import static dev.tadka.diet.tagging.Origins.isAnimal;
import static dev.tadka.diet.tagging.Origins.isFlesh;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.IngredientLine;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Judges the unknown words of an ingredient line by where they stand. The guard makes none of these allowances, since it
 * can ask again.
 */
final class StrangeNames {
    private static final Cues SECOND_FOOD = TaggingCues.named("second-food");
    private static final Cues PLACE = TaggingCues.named("place");
    private static final Cues HINDI_DESCRIBING = TaggingCues.named("hindi-describing");
    private static final Cues PLANT_PART = TaggingCues.named("part-of-a-plant");
    private static final Cues SPICE_MIX = TaggingCues.named("spice-mix");
    private static final Cues SPOON = TaggingCues.named("spoon");

    /** In tokens: how long a bracket or a remark can be. */
    private static final int REACH = 12;

    private static final int LONGEST_NAME = 3;

    /** A shorter word is one slip away from some cheese or fish by chance. */
    private static final int SHORTEST_TELLING_SLIP = 6;

    enum Sense {
        /** Another name for a food of the line, or a remark on it. */
        NOTHING_NEW,
        SOME_PLANT,
        ANYTHING
    }

    private final Lexicon lexicon;
    private final Wording line;
    private int next;

    StrangeNames(Lexicon lexicon, String text, IngredientLine read) {
        this.lexicon = lexicon;
        this.line = Wording.of(text, read.mentions());
    }

    /** To be asked about each of the line's unknown names, in their order. */
    Sense ofNext(String words) {
        while (next < line.size() && !startsName(next, words)) {
            next++;
        }
        int from = next;
        int to = line.indexFrom(line.at(from).start() + words.length());
        next = to;
        if (from >= to || to - from > REACH || IntStream.range(from, to).anyMatch(this::looksLikeAnAnimal)) {
            return Sense.ANYTHING;
        }
        if (IntStream.range(from, to).allMatch(at -> PLACE.startAt(line, at) || HINDI_DESCRIBING.startAt(line, at))
                || isAliasInBrackets(from, to)
                || isGlossed(to)
                || isAliasBySlash(from, to)
                || isRemarkAfterDash(from)) {
            return Sense.NOTHING_NEW;
        }
        boolean spiceMix = SPICE_MIX.startAt(line, to) && SPOON.shortlyBefore(line, from, LONGEST_NAME);
        boolean plant = spiceMix
                || isBrandOrVariety(from, to)
                || PLANT_PART.startAt(line, to)
                || IntStream.range(from, to).allMatch(this::respellsAPlant);
        return plant ? Sense.SOME_PLANT : Sense.ANYTHING;
    }

    private boolean isBrandOrVariety(int from, int to) {
        Ingredient food = line.at(to).ingredient();
        boolean capitalised =
                Character.isUpperCase(line.text().charAt(line.at(from).start()));
        return food != null
                && food.kind() == Kind.FOOD
                && isSettled(line.at(to))
                && (food.isANamed("spice") || (capitalised && PlantVersions.isAmong("staples", food)));
    }

    /** Not a dish or a stock, which would leave its own doubts. */
    private boolean respellsAPlant(int at) {
        List<Ingredient> foods = lexicon.respellings(line.at(at).word());
        return !foods.isEmpty()
                && foods.stream().allMatch(food -> food.kind() != Kind.DISH && !isAnimal(food.possibleOrigins()));
    }

    private boolean startsName(int at, String words) {
        int start = line.at(at).start();
        return !line.at(at).isFood()
                && line.text().startsWith(words, start)
                && line.at(line.indexFrom(start + words.length()) - 1).end() == start + words.length();
    }

    private boolean looksLikeAnAnimal(int at) {
        String word = line.at(at).word();
        return word.length() >= SHORTEST_TELLING_SLIP
                && lexicon.guesses(word).stream().anyMatch(food -> isAnimal(food.origins()));
    }

    /** "Ragi flour (finger millet / zarbit)". */
    private boolean isAliasInBrackets(int from, int to) {
        for (int open = from - 1; open >= from - REACH && !line.at(open).is(")"); open--) {
            if (line.at(open).is("(")) {
                return holdsOnlyNames(open)
                        && (followsKnownFood(open) || (line.at(to).isMark() && holdsKnownName(open)));
            }
        }
        return false;
    }

    /** "Zarbit (sponge gourd / nenua)". */
    private boolean isGlossed(int after) {
        return line.at(after).is("(") && holdsOnlyNames(after) && holdsKnownName(after);
    }

    private boolean holdsOnlyNames(int open) {
        int close = closeOf(open);
        return close - open < REACH && !SECOND_FOOD.within(line, open, close);
    }

    /** With a comma the bracket lists what the food is made with, and does not name it. */
    private boolean holdsKnownName(int open) {
        int close = closeOf(open);
        return IntStream.range(open, close).noneMatch(at -> line.at(at).is(","))
                && IntStream.range(open, close)
                        .anyMatch(at -> isSettled(line.at(at))
                                && (line.at(at + 1).isMark() || PLANT_PART.startAt(line, at + 1)));
    }

    private int closeOf(int open) {
        int close = open;
        while (close < open + REACH && close < line.size() && !line.at(close).is(")")) {
            close++;
        }
        return close;
    }

    /** "Vermicelli / zarbit". */
    private boolean isAliasBySlash(int from, int to) {
        return (line.at(from - 1).is("/") && line.at(to).isMark() && hasAliases(line.at(from - 2)))
                || (line.at(to).is("/") && hasAliases(line.at(to + 1)));
    }

    private static boolean hasAliases(Token token) {
        Ingredient food = token.ingredient();
        return food != null
                && food.kind() == Kind.FOOD
                && !isAnimal(food.possibleOrigins())
                && !PlantVersions.isAmong("alternatives", food);
    }

    /** "Salt - to atste", but not "paneer - or zarbit". */
    private boolean isRemarkAfterDash(int at) {
        for (int dash = at - 1; dash >= at - REACH && !SECOND_FOOD.startAt(line, dash); dash--) {
            if (line.at(dash).is("-")) {
                return followsKnownFood(startOfBracketBefore(dash));
            }
            if (line.at(dash).isMark() && !line.at(dash).is("(")) {
                return false;
            }
        }
        return false;
    }

    private int startOfBracketBefore(int at) {
        for (int open = at - 2; open >= at - REACH && line.at(at - 1).is(")"); open--) {
            if (line.at(open).is("(")) {
                return open;
            }
        }
        return at;
    }

    private boolean followsKnownFood(int mark) {
        for (int at = mark - 1; at >= mark - LONGEST_NAME && !line.at(at).isMark(); at--) {
            if (line.at(at).isFood()) {
                return isSettled(line.at(at));
            }
        }
        return false;
    }

    /** Whether its name leaves no room for meat. What follows "oil" or "stock" says what that is made of. */
    private static boolean isSettled(Token token) {
        Ingredient food = token.ingredient();
        return food != null
                && food.kind() != Kind.DISH
                && !isFlesh(food.possibleOrigins())
                && !food.name().equals("oil");
    }
}
