package dev.tadka.diet.tagging;

import static dev.tadka.diet.tagging.Origins.isAnimal;
import static dev.tadka.diet.tagging.Origins.isFlesh;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.Wording;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells why one recipe's steps name an animal food that its list lacks. */
final class StepProse {
    private static final Cues LIKENING = TaggingCues.named("likening");
    private static final Cues LIKENED = TaggingCues.named("likened");
    private static final Cues ALSO_A_WORD = TaggingCues.named("also-a-word");
    private static final Cues SHORT_AND_SURE = TaggingCues.named("short-and-sure");
    private static final Cues HANDLING = TaggingCues.named("handling");
    private static final Cues HANDLED_AFTER = TaggingCues.named("handled-after");
    private static final Cues SERVING = TaggingCues.named("serving");
    private static final Cues BESIDE = TaggingCues.named("beside");
    private static final Cues CLEARLY_BESIDE = TaggingCues.named("clearly-beside");
    private static final Cues PUT_TO_USE = TaggingCues.named("put-to-use");
    private static final Cues SUITS = TaggingCues.named("suits");
    private static final Cues GOES_INTO = TaggingCues.named("goes-into");
    private static final Cues PUTTING_IN = TaggingCues.named("putting-in");
    private static final Cues SERVED_IN_HINDI = TaggingCues.named("served-in-hindi");
    private static final Cues PUT_IN_IN_HINDI = TaggingCues.named("put-in-in-hindi");
    private static final Cues ONLY_IF = TaggingCues.named("only-if");
    private static final Cues TOPPING = TaggingCues.named("topping");
    private static final Cues ON_TOP = TaggingCues.named("on-top");
    private static final Cues ENDS_DISH_NAME = TaggingCues.named("ends-dish-name");
    private static final Cues JOINS_FOODS = TaggingCues.named("joins-foods");
    private static final Cues BY_CUSTOM = Cues.named("by-custom");
    private static final Cues YIELDED = TaggingCues.named("yielded");

    /** In tokens. A serving suggestion often repeats the dish's whole name before it comes to its company. */
    private static final int LONGEST_SENTENCE = 40;

    private static final int LONGEST_NAME = 3;
    private static final int LONGEST_CHANCE_WORD = 4;

    enum Sense {
        USED,
        /** The cook may put it into the dish or onto it. */
        SUGGESTED,
        /** It is no part of the dish: a figure of speech, or another dish on the table. */
        APART
    }

    private final String title;
    private final Set<Ingredient> yielded = new HashSet<>();
    private @Nullable Set<String> pairsOfTitle;

    StepProse(String title) {
        this.title = title;
    }

    /** @param role what the reader made of the food at that index */
    Sense of(Wording step, int at, Ingredient food, FoodRole role) {
        if (YIELDED.startAt(step, at)) {
            yielded.add(food);
        }
        if (yielded.contains(food) || isFigureOfSpeech(step, at, food) || repeatsTitle(step, at, food)) {
            return Sense.APART;
        }
        if (role == FoodRole.DESCRIBED && isInSentenceAfter(BY_CUSTOM, step, at)) {
            return Sense.APART;
        }
        if (isServedBeside(step, at) || isServedBesideInHindi(step, at)) {
            return isPartOfTheDish(step, at, food) ? Sense.SUGGESTED : Sense.APART;
        }
        if (GOES_INTO.endBefore(step, at)
                || (isInSentenceAfter(SUITS, step, at) && !isInSentenceAfter(PUTTING_IN, step, at))) {
            return Sense.APART;
        }
        boolean doubtful =
                role == FoodRole.SUGGESTED || role == FoodRole.DESCRIBED || isInSentenceAfter(ONLY_IF, step, at);
        return doubtful ? Sense.SUGGESTED : Sense.USED;
    }

    private static boolean isFigureOfSpeech(Wording step, int at, Ingredient food) {
        if (LIKENING.endBefore(step, at) || LIKENED.startAt(step, at)) {
            return true;
        }
        String word = step.at(at).word();
        boolean byChance = isFlesh(food.origins())
                && word.length() <= LONGEST_CHANCE_WORD
                && word.charAt(0) <= 'z'
                && !SHORT_AND_SURE.startAt(step, at);
        return (byChance || ALSO_A_WORD.startAt(step, at))
                && !HANDLING.shortlyBefore(step, at, LONGEST_NAME)
                && !HANDLED_AFTER.within(step, at + 1, at + 1 + LONGEST_NAME);
    }

    /** "To make the Mango Ice Cream". Meat in a title is judged there. */
    private boolean repeatsTitle(Wording step, int at, Ingredient food) {
        if (!isFlesh(food.origins()) && !isCapitalised(step, at)) {
            return false;
        }
        if (pairsOfTitle == null) {
            pairsOfTitle = new HashSet<>();
            Wording words = Wording.plain(title);
            for (int word = 1; word < words.size(); word++) {
                if (isNamePart(words, word - 1) && isNamePart(words, word)) {
                    pairsOfTitle.add(
                            words.at(word - 1).word() + " " + words.at(word).word());
                }
            }
        }
        return pairsOfTitle.contains(pairAcross(step, at)) || pairsOfTitle.contains(pairAcross(step, at + 1));
    }

    /** The two words on either side of the gap before a token. */
    private static String pairAcross(Wording step, int at) {
        String word = step.at(at).word();
        return step.at(at - 1).head() + " " + (word.contains(" ") ? word.substring(0, word.indexOf(' ')) : word);
    }

    private static boolean isServedBeside(Wording step, int food) {
        boolean beside = false;
        boolean clearly = false;
        for (int at = food - 1; at >= food - LONGEST_SENTENCE && !step.at(at).endsSentence(); at--) {
            if ((beside && SERVING.startAt(step, at)) || PUT_TO_USE.endBefore(step, at + 1)) {
                return true;
            }
            if (!clearly && !step.at(at).isFood() && !isCapitalised(step, at) && PUTTING_IN.startAt(step, at)) {
                return false;
            }
            beside |= BESIDE.startAt(step, at);
            clearly |= CLEARLY_BESIDE.startAt(step, at);
        }
        return false;
    }

    /** Hindi puts its "with" and its verb after the food. */
    private static boolean isServedBesideInHindi(Wording step, int food) {
        for (int at = food + 1; at <= food + LONGEST_SENTENCE && !step.at(at).endsSentence(); at++) {
            if (PUT_IN_IN_HINDI.startAt(step, at)) {
                return false;
            }
            if (SERVED_IN_HINDI.startAt(step, at)) {
                return true;
            }
        }
        return false;
    }

    /** Of what is served with it: a bare "duck" may be what a sauce is cooked for, and a dollop of cream goes on top. */
    private static boolean isPartOfTheDish(Wording step, int at, Ingredient food) {
        if (isFlesh(food.origins())) {
            return !namesAnotherDish(step, at);
        }
        return isAnimal(food.origins())
                && (TOPPING.shortlyBefore(step, at, 2 * LONGEST_NAME) || ON_TOP.startAt(step, at + 1));
    }

    /** "Fish curry" and "Chilli Chicken" do. */
    private static boolean namesAnotherDish(Wording step, int food) {
        if (isCapitalised(step, food) && (isCapitalised(step, food - 1) || isCapitalised(step, food + 1))) {
            return true;
        }
        boolean afterAnd = false;
        for (int at = food + 1; at <= food + 2 * LONGEST_NAME; at++) {
            if (ENDS_DISH_NAME.startAt(step, at)) {
                // "Chicken and fish curries" share their last word; "chicken and green salad" do not.
                return isNamePart(step, at - 1)
                        && (!afterAnd || step.at(at).word().endsWith("s"));
            }
            afterAnd |= step.at(at).is("and");
            boolean listsOn =
                    step.at(at).is(",") || step.at(at).is("or") || step.at(at).is("and");
            if (!listsOn && !isNamePart(step, at)) {
                return false;
            }
        }
        return false;
    }

    private static boolean isInSentenceAfter(Cues cues, Wording step, int food) {
        for (int at = food - 1; at >= food - LONGEST_SENTENCE && !step.at(at).endsSentence(); at--) {
            if (cues.startAt(step, at)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isNamePart(Wording text, int at) {
        return !text.at(at).isMark() && !JOINS_FOODS.startAt(text, at);
    }

    /** As a name is: neither at the start of a sentence, nor in a text that is all capitals. */
    private static boolean isCapitalised(Wording step, int at) {
        int start = step.at(at).start();
        return step.at(at).end() > start + 1
                && !step.at(at - 1).endsSentence()
                && Character.isUpperCase(step.text().charAt(start))
                && Character.isLowerCase(step.text().charAt(start + 1));
    }
}
