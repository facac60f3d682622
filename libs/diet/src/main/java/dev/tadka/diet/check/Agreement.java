package dev.tadka.diet.check;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.LineKind;
import dev.tadka.diet.reading.LineReader;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Compares the foods of an ingredient list with those of the steps. Safe to share between threads. */
public final class Agreement {
    private static final Cues TAKEN_FOR_GRANTED = Cues.named("taken-for-granted");
    private static final Cues MADE_IN_THE_PAN = Cues.named("made-in-the-pan");
    private static final Cues ON_THE_SIDE = Cues.named("on-the-side");
    private static final Cues ALL_AT_ONCE = Cues.named("all-at-once");
    private static final Cues COOKING_FAT = Cues.named("cooking-fat");
    private static final Cues FORM = Cues.named("form-of-a-food");
    private static final Cues PURPOSE = Cues.named("purpose");

    private final Lexicon lexicon;

    public Agreement(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    /**
     * The names, as the list has them, of listed foods that no step uses.
     *
     * @param isWanted whether some words give the dish a food that she asked for
     */
    public List<String> unused(List<String> ingredients, List<String> steps, Predicate<String> isWanted) {
        String method = String.join("\n", steps);
        if (ALL_AT_ONCE.anywhereIn(Wording.plain(method))) {
            return List.of();
        }
        List<Mention> used = lexicon.mentions(method);
        List<String> stems = Wording.stems(method);
        var unused = new ArrayList<Mention>();
        for (String line : ingredients) {
            List<Mention> listed = lexicon.readIngredientLine(line).mentions();
            if (listed.isEmpty()) {
                continue;
            }
            boolean wanted = isWanted.test(line);
            Wording name = Wording.plain(listed.getFirst().text());
            boolean needsNoStep = TAKEN_FOR_GRANTED.anywhereIn(name)
                    || COOKING_FAT.anywhereIn(name)
                    || ON_THE_SIDE.anywhereIn(Wording.plain(line));
            // "Add the vegetables" will do for a carrot, but not for the spinach that she asked for.
            List<Mention> counted = used.stream()
                    .filter(use -> !wanted || use.ingredient().kind() != Kind.CATEGORY)
                    .toList();
            if ((wanted || !needsNoStep) && listed.stream().noneMatch(food -> isAmong(food, counted, stems))) {
                unused.add(listed.getFirst());
            }
            // One line can hold two things that she asked for, and each must go in.
            listed.stream()
                    .filter(food -> wanted && isWanted.test(food.text()) && !isAmong(food, counted, stems))
                    .forEach(unused::add);
        }
        return unused.stream()
                .map(food -> food.text().toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
    }

    /** The foods that a step cooks with and the list lacks, with their places in the step. */
    public List<Mention> unlisted(String step, List<String> ingredients, String title) {
        String known = title + "\n" + String.join("\n", ingredients);
        List<String> stems = Wording.stems(known);
        var listed = new ArrayList<Mention>();
        ingredients.forEach(
                line -> listed.addAll(lexicon.readIngredientLine(line).mentions()));
        ReadLine line = new LineReader(lexicon).read(step, LineKind.STEP);
        var unlisted = new ArrayList<Mention>();
        for (FoodMention use : Grading.uses(line)) {
            Token token = line.wording().at(use.index());
            Ingredient ingredient = token.ingredient();
            if (ingredient != null && ingredient.kind() == Kind.FOOD && !isOnTheSide(line.wording(), use.index())) {
                var food =
                        new Mention(ingredient, token.start(), token.end(), step.substring(token.start(), token.end()));
                if (!TAKEN_FOR_GRANTED.anywhereIn(Wording.plain(food.text()))
                        && !isMadeInThePan(food, known, stems)
                        && !isAmong(food, listed, stems)) {
                    listed.add(food);
                    unlisted.add(food);
                }
            }
        }
        return unlisted;
    }

    /** Equal for "1 cup chickpeas" and "1 can chickpeas, drained"; not for cumin seeds and ground cumin. */
    public Object identity(String line) {
        List<Ingredient> foods = lexicon.readIngredientLine(line).mentions().stream()
                .map(Mention::ingredient)
                .toList();
        Wording words = Wording.plain(line);
        if (foods.isEmpty()) {
            return stemsWhere(words, at -> words.at(at).type() == Token.Type.WORD);
        }
        int purpose = IntStream.range(0, words.size())
                .filter(at -> PURPOSE.startAt(words, at))
                .findFirst()
                .orElse(words.size());
        List<String> forms =
                stemsWhere(words, at -> FORM.startAt(words, at) && !words.at(at).is("fresh"));
        return List.of(foods, forms.stream().sorted().toList(), stemsWhere(words, at -> at >= purpose));
    }

    private static boolean isOnTheSide(Wording step, int food) {
        int start = food;
        while (!step.at(start - 1).endsSentence()) {
            start--;
        }
        return ON_THE_SIDE.within(step, start, food);
    }

    /** "The tomato paste" can be made on the way only in a dish that has tomatoes. */
    private boolean isMadeInThePan(Mention food, String known, List<String> stems) {
        String material = food.text().substring(0, Math.max(0, food.text().lastIndexOf(' ')));
        return MADE_IN_THE_PAN.anywhereIn(Wording.plain(food.text()))
                && lexicon.mentions(material).stream().allMatch(part -> isAmong(part, lexicon.mentions(known), stems));
    }

    /** By its kind, or by the word that its name comes down to: "cumin" for "cumin seeds", "oil" for "olive oil". */
    private static boolean isAmong(Mention food, List<Mention> others, List<String> theirStems) {
        Ingredient one = food.ingredient();
        Wording name = Wording.plain(food.text());
        List<String> telling = stemsWhere(name, at -> !FORM.startAt(name, at));
        return others.stream().map(Mention::ingredient).anyMatch(other -> one.isA(other) || other.isA(one))
                || (!telling.isEmpty() && theirStems.contains(telling.getLast()));
    }

    private static List<String> stemsWhere(Wording words, IntPredicate taken) {
        return IntStream.range(0, words.size())
                .filter(taken)
                .boxed()
                .flatMap(at -> Wording.stems(words.at(at).word()).stream())
                .toList();
    }
}
