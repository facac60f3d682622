package dev.tadka.diet.check;

import dev.tadka.diet.lexicon.FoodOrigin;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Wording;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** What a dish is made of, for asking whether it has what was wanted or what its title says. */
record Contents(List<ReadLine> lines) {
    private static final Cues ESSENCES = Cues.named("essence");

    /** Someone who asks for "chickpeas" does not mean their flour. */
    private static final Cues MILLED_OR_PRESSED = Cues.named("milled-or-pressed");

    private static final List<String> NO_POTATO = Wording.stems("sweet potato");

    /** "Serve with a spinach salad" puts no spinach in the dish. */
    private static final Cues SIDES = Cues.named("side-dish");

    private static final Cues SERVING = Cues.named("serving");

    /** Whether the dish has what the words name; for "a or b", either. */
    boolean haveAny(String wanted, Lexicon lexicon) {
        for (String words : wanted.split(" or ")) {
            Optional<Ingredient> known = lexicon.find(words);
            if (known.isPresent() ? have(words, known.get()) : name(words)) {
                return true;
            }
        }
        return false;
    }

    boolean have(String words, Ingredient ingredient) {
        return lines.stream()
                .anyMatch(line -> Grading.uses(line).stream().anyMatch(use -> supplies(line, use, words, ingredient)));
    }

    private boolean name(String words) {
        List<String> stems = Wording.stems(words);
        return lines.stream().anyMatch(line -> Collections.indexOfSubList(Wording.stems(line.text()), stems) >= 0);
    }

    private static boolean supplies(ReadLine line, FoodMention use, String words, Ingredient wanted) {
        Ingredient used = use.ingredient();
        if (used == null) {
            return false;
        }
        if (SIDES.startAt(line.wording(), use.index() + 1) && SERVING.shortlyBefore(line.wording(), use.index(), 5)) {
            return false;
        }
        if (used.equals(wanted)) {
            return true;
        }
        String head = line.wording().at(use.index()).head();
        boolean trace = ESSENCES.startAt(Wording.plain(head), 0)
                || (head.equals("sauce") && wanted.origins().contains(FoodOrigin.SEAFOOD))
                || (MILLED_OR_PRESSED.startAt(Wording.plain(head), 0) && words.endsWith("s"));
        if (trace && !words.contains(head)) {
            return false;
        }
        // "Lentils" will do for red lentils, "bell peppers" for peppers, and "vegan butter" for butter.
        List<String> stems = Wording.stems(words);
        List<String> usedStems = Wording.stems(use.words());
        boolean sameHead =
                !stems.isEmpty() && !usedStems.isEmpty() && usedStems.getLast().equals(stems.getLast());
        boolean general = used.kind() == Kind.FOOD && wanted.isA(used);
        return used.holds(wanted)
                || general
                || (sameHead
                        && !usedStems.equals(NO_POTATO)
                        && (usedStems.containsAll(stems) || (stems.containsAll(usedStems) && wanted.isA(used))));
    }
}
