package dev.tadka.diet.lexicon;

import dev.tadka.diet.lexicon.Entry.Flag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges the single words that no entry names, and remembers the verdicts, since a collection repeats its words. */
final class Vocabulary {
    /** Endings of words for actions, manners and ideas. No food is called anything like it. */
    private static final List<String> ABSTRACT_ENDINGS = List.of(
            "ed", "ly", "tion", "sion", "ment", "ness", "able", "ible", "iou", "eou", "ity", "ful", "less", "wise",
            "ical", "ize");

    private static final int SHORTEST_ABSTRACT = 6;
    /** Shorter words have too many neighbours that are other words for a guess to be trusted. */
    private static final int SHORTEST_TRUSTED_SLIP = 7;
    /** A guess that only keeps a food out can be bolder. */
    private static final int SHORTEST_SLIP = 5;

    private static final int SHORTEST_PART = 3;
    private static final int SHORTEST_TELLING_PART = 5;
    private static final int MAX_AFFIXES = 2;
    private static final int MAX_REMEMBERED = 50_000;
    private static final int LONGEST_WORD = 40;
    private static final Verdict EVERYDAY = new Verdict(true, null);
    private static final Verdict STRANGE = new Verdict(false, null);

    private final Phrases phrases;
    private final Spelling spelling;
    private final Compounds compounds;
    private final MakeupCache pantry;
    private final Map<String, Verdict> verdicts = new ConcurrentHashMap<>();

    private record Verdict(boolean everyday, @Nullable Entry meant) {}

    Vocabulary(Phrases phrases, MakeupCache pantry) {
        this.phrases = phrases;
        this.spelling = new Spelling(phrases.firstWords());
        this.pantry = pantry;
        this.compounds = new Compounds(phrases);
    }

    /** As {@link Word#split}, with "almondmilk" as two. */
    List<Word> wordsOf(String text) {
        return compounds.opened(Word.split(text));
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

    /** The foods that a strange word is one slip away from. */
    List<Ingredient> guesses(Word word) {
        String stem = word.stem();
        if (word.end() - word.start() < SHORTEST_SLIP || phrases.get(stem) != null || isEveryday(stem)) {
            return List.of();
        }
        return foodsNamed(spelling.near(stem).stream());
    }

    /** Whether it is a measure or an adjective, or formed from one or from a food: "finely", "peppered". */
    boolean isDescribing(String stem) {
        Entry own = phrases.get(stem);
        if (own != null) {
            return own.is(Flag.DESCRIBING);
        }
        return stem.length() <= LONGEST_WORD
                && Stems.bases(stem).stream()
                        .map(phrases::get)
                        .anyMatch(base -> base != null && (base.is(Flag.DESCRIBING) || base.isFood()));
    }

    /** Those, and the foods whose names it is formed from or run together from. */
    List<Ingredient> lookalikes(Word word) {
        String stem = word.stem();
        if (stem.length() > LONGEST_WORD || word.isNumber() || phrases.get(stem) != null) {
            return List.of();
        }
        var names = new ArrayList<>(Stems.bases(stem));
        if (names.stream().map(phrases::get).anyMatch(base -> base != null && !base.isFood())) {
            return List.of();
        }
        for (int cut = 1; cut < stem.length(); cut++) {
            String first = stem.substring(0, cut);
            String second = stem.substring(cut);
            boolean twoWords = Math.min(first.length(), second.length()) >= SHORTEST_PART
                    && phrases.get(first) != null
                    && phrases.get(second) != null;
            Stream.of(first, second)
                    .filter(part -> twoWords || part.length() >= SHORTEST_TELLING_PART)
                    .forEach(names::add);
        }
        // Prose is full of short words that the lexicon lacks, and "clamp" is no clam.
        List<Ingredient> slips = guesses(word).stream()
                .filter(food -> Math.max(stem.length(), food.name().length()) > SHORTEST_SLIP)
                .toList();
        return Stream.concat(foodsNamed(names.stream()).stream(), slips.stream())
                .toList();
    }

    /** Not those that are everyday words too, such as "chop". */
    private List<Ingredient> foodsNamed(Stream<String> stems) {
        return stems.flatMap(stem -> Stream.ofNullable(phrases.get(stem)))
                .filter(entry -> entry.isFood() && !entry.is(Flag.ALONE) && !entry.is(Flag.PART))
                .distinct()
                .map(pantry::plain)
                .toList();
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
        if (isFormedFromHarmlessWord(stem, MAX_AFFIXES) || Tokenizer.isPicture(stem.codePointAt(0))) {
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
        for (String near : stem.length() < SHORTEST_TRUSTED_SLIP ? List.<String>of() : spelling.near(stem)) {
            Entry entry = phrases.get(near);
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
        return entry.isFood() && !pantry.plain(entry).possibleOrigins().stream().allMatch(FoodOrigin::isVegan);
    }
}
