package dev.tadka.diet.lexicon;

import dev.tadka.diet.lexicon.Entry.Flag;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Judges the single words that no entry names, and remembers the verdicts, since a collection repeats its words. */
final class Vocabulary {
    /** Endings of words for actions, manners and ideas. No food is called anything like it. */
    private static final List<String> ABSTRACT_ENDINGS = List.of(
            "ed", "ly", "tion", "sion", "ment", "ness", "able", "ible", "iou", "eou", "ity", "ful", "less", "wise",
            "ical", "ize");

    private static final int SHORTEST_ABSTRACT = 6;
    private static final int MAX_AFFIXES = 2;
    private static final int MAX_REMEMBERED = 50_000;
    private static final int LONGEST_WORD = 40;
    private static final Verdict EVERYDAY = new Verdict(true, null);
    private static final Verdict STRANGE = new Verdict(false, null);

    private final Phrases phrases;
    private final Pantry pantry;
    private final Map<String, Verdict> verdicts = new ConcurrentHashMap<>();

    private record Verdict(boolean everyday, @Nullable Entry meant) {}

    Vocabulary(Phrases phrases, Pantry pantry) {
        this.phrases = phrases;
        this.pantry = pantry;
    }

    /** Whether its form shows it to be no food, or nothing new: "chopped", "unsalted". */
    boolean isEveryday(String stem) {
        return verdict(stem).everyday();
    }

    /** The harmless entry that it is a misspelling of. A word that is close to an animal's name stays unknown. */
    @Nullable
    Entry misspelt(String stem) {
        return verdict(stem).meant();
    }

    private Verdict verdict(String stem) {
        if (stem.length() > LONGEST_WORD) {
            return STRANGE;
        }
        Verdict verdict = verdicts.get(stem);
        if (verdict == null) {
            verdict = judge(stem);
            if (verdicts.size() < MAX_REMEMBERED) {
                verdicts.put(stem, verdict);
            }
        }
        return verdict;
    }

    private Verdict judge(String stem) {
        if (isFormedFromHarmlessWord(stem, MAX_AFFIXES)) {
            return EVERYDAY;
        }
        if (Stems.bases(stem).stream().anyMatch(base -> phrases.get(base) != null)) {
            return STRANGE; // "Baconed": the base is known, and is not harmless.
        }
        if (stem.length() >= SHORTEST_ABSTRACT
                && !stem.endsWith("eed")
                && !stem.endsWith("elly")
                && ABSTRACT_ENDINGS.stream().anyMatch(stem::endsWith)) {
            return EVERYDAY;
        }
        Entry meant = null;
        for (String spelling : Spelling.neighbours(stem)) {
            Entry entry = phrases.get(spelling);
            if (entry != null && (entry.isModifier() || isAnimal(entry))) {
                return STRANGE;
            }
            meant = meant == null ? entry : meant;
        }
        return new Verdict(false, meant);
    }

    private boolean isFormedFromHarmlessWord(String stem, int affixes) {
        for (String base : Stems.bases(stem)) {
            Entry entry = phrases.get(base);
            boolean harmless = entry == null
                    ? affixes > 1 && isFormedFromHarmlessWord(base, affixes - 1)
                    : entry.is(Flag.ALONE) || entry.is(Flag.VERB) || entry.is(Flag.DISH) || !isAnimal(entry);
            if (harmless) {
                return true;
            }
        }
        return false;
    }

    private boolean isAnimal(Entry entry) {
        return entry.isFood() && !pantry.plain(entry).possibleOrigins().stream().allMatch(Origin::isVegan);
    }
}
