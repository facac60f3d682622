package dev.tadka.diet.lexicon;

import dev.tadka.diet.lexicon.Entry.Link;
import dev.tadka.diet.lexicon.Word.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Finds the words of an ingredient line that may name a food which the lexicon lacks. Every strange word does, unless
 * its place shows it to be a variety, a brand or part of a remark.
 */
final class UnknownWords {
    /** After one of these comes another ingredient, even inside a remark. */
    private static final Set<String> INTRODUCE_FOOD =
            Set.of("and", "or", "with", "plu", "in", "as", "like", "use", "add", "try", "substitute", "prefer");

    private static final int LONGEST_NAME = 6;

    private final Reading reading;
    private final Pantry pantry;

    UnknownWords(Reading reading, Pantry pantry) {
        this.reading = reading;
        this.pantry = pantry;
    }

    List<String> find(List<Mention> mentions) {
        List<String> unknown = new ArrayList<>();
        int at = 0;
        while (at < reading.size()) {
            int end = at;
            while (isStrange(end) && (end == at || reading.joined(end))) {
                end++;
            }
            if (end > at && !qualifiesFood(at, end) && !isRemark(at, end, mentions)) {
                unknown.add(reading.text().substring(reading.start(at), reading.end(end - 1)));
            }
            at = Math.max(end, at + 1);
        }
        if (unknown.isEmpty() && mentions.isEmpty() && measuresSomethingUnnamed()) {
            unknown.add(reading.text().substring(reading.start(reading.size() - 1), reading.end(reading.size() - 1)));
        }
        return unknown;
    }

    private boolean isStrange(int at) {
        return at < reading.size() && reading.entry(at) == null && !reading.isEveryday(at);
    }

    /** "Jonagold apples" are apples and "Tilda rice" is rice, but "zarbit oil" is whatever zarbit is. */
    private boolean qualifiesFood(int first, int end) {
        int next = end;
        while (next < end + LONGEST_NAME && reading.joined(next) && reading.isDescribing(next) && !reading.stem(next).endsWith("ed")) {
            next++;
        }
        Entry food = reading.joined(next) ? reading.plainFood(next) : null;
        if (food == null || food.is(Entry.Flag.DISH) || food.is(Entry.Flag.CATEGORY) || !food.linked(Link.FROM).isEmpty()) {
            return false;
        }
        return pantry.plain(food).hasVarieties() || (isCapitalised(first) && !isCapitalised(next));
    }

    private boolean isCapitalised(int at) {
        return Character.isUpperCase(reading.text().charAt(reading.start(at)));
    }

    /** "Flour (sold at Tesco)" and "cumin (jintan)" name one food each; "flour, zarbit" and "flour (or zarbit)" two. */
    private boolean isRemark(int first, int end, List<Mention> mentions) {
        if (mentions.isEmpty() || mentions.getFirst().end() > reading.start(first)) {
            return false;
        }
        if (reading.gap(first) == Gap.OPEN && (end == reading.size() || reading.gap(end) == Gap.CLOSE)) {
            Entry glossed = reading.plainFood(first - 1);
            return glossed != null && !glossed.is(Entry.Flag.CATEGORY) && pantry.plain(glossed).hasVarieties();
        }
        for (int at = first; at > first - LONGEST_NAME && reading.joined(at); at--) {
            if (INTRODUCE_FOOD.contains(reading.stem(at - 1))) {
                return false;
            }
            if (!reading.isDescribing(at - 1) && reading.isEveryday(at - 1)) {
                return true;
            }
        }
        return false;
    }

    /** "2 large heads" or "1 cup liquid" calls for something, and does not say what. */
    private boolean measuresSomethingUnnamed() {
        if (!reading.isNumber(0) || reading.isNumber(reading.size() - 1)) {
            return false;
        }
        for (int at = 1; at < reading.size(); at++) {
            if (!reading.isDescribing(at)) {
                return false;
            }
        }
        return true;
    }
}
