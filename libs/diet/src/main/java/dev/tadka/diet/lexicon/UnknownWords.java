package dev.tadka.diet.lexicon;

import dev.tadka.diet.lexicon.Entry.Flag;
import dev.tadka.diet.lexicon.Entry.Link;
import dev.tadka.diet.lexicon.Word.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the words of an ingredient line that may name a food which the lexicon lacks. Every strange word does, unless
 * its place shows it to be a variety, a brand, a translation, markup or part of a remark.
 */
final class UnknownWords {
    /** After one of these comes another ingredient, even inside a remark. */
    private static final Set<String> INTRODUCE_FOOD = Set.of(
            "and", "or", "with", "w", "plu", "in", "as", "like", "use", "add", "try", "substitute", "prefer", "also");

    private static final Set<String> NAMES_A_BRAND = Set.of("use", "used", "prefer", "like");

    /** The most terms that one name is taken to span. */
    private static final int LONGEST_NAME = 6;

    private static final int LONGEST_ADDRESS = 200;

    private final TermSequence reading;
    private final MakeupCache pantry;

    UnknownWords(TermSequence reading, MakeupCache pantry) {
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
            if (end > at && !isExplained(at, end, mentions)) {
                unknown.add(reading.text().substring(reading.start(at), reading.end(end - 1)));
            }
            at = Math.max(end, at + 1);
        }
        int last = reading.size() - 1;
        if (mentions.isEmpty() && unknown.isEmpty() && measuresOnlyAPart(last)) {
            unknown.add(reading.text().substring(reading.start(last), reading.end(last)));
        }
        return unknown;
    }

    /** "2 large heads" and "1 lb skin" call for part of something, and do not say of what. */
    private boolean measuresOnlyAPart(int last) {
        Entry entry = reading.entry(last);
        return entry != null && entry.is(Flag.PART) && reading.isNumber(0) && reading.isDescribing(last - 1);
    }

    private boolean isStrange(int at) {
        return at < reading.size() && reading.entry(at) == null && !reading.isEveryday(at) && !isMarkup(at);
    }

    private boolean isExplained(int first, int end, List<Mention> mentions) {
        boolean followsFood = !mentions.isEmpty() && mentions.getFirst().end() <= reading.start(first);
        return qualifiesFood(first, end) || isTranslated(first, end) || (followsFood && isRemark(first));
    }

    /** What is left of a web page: an entity, a short tag, an attribute, or part of an address. */
    private boolean isMarkup(int at) {
        String text = reading.text();
        int start = reading.start(at);
        if ((text.startsWith("&", start - 1) && text.startsWith(";", reading.end(at)))
                || text.startsWith("=\"", reading.end(at))) {
            return true;
        }
        for (int from = start; from >= 0 && from > start - LONGEST_ADDRESS && text.charAt(from) != ' '; from--) {
            if (text.startsWith("http://", from)
                    || text.startsWith("https://", from)
                    || text.startsWith("www.", from)
                    || text.startsWith("](", from)) {
                return true;
            }
        }
        return false;
    }

    /** "Jonagold apples" are apples and "Zarbit's tahini" is tahini, but "zarbit oil" is whatever zarbit is. */
    private boolean qualifiesFood(int first, int end) {
        int next = end;
        while (next < end + LONGEST_NAME && reading.joined(next) && isAdjective(next)) {
            next++;
        }
        Entry food = reading.joined(next) ? reading.plainFood(next) : null;
        if (food == null || food.is(Flag.DISH)) {
            return false;
        }
        boolean variety = !food.is(Flag.CATEGORY) && pantry.plain(food).hasVarieties();
        boolean brand = isCapitalised(first) && (isPossessive(end - 1) || (!isCapitalised(next) && isSpecific(food)));
        return variety || brand;
    }

    /** Not a participle, since "zarbit stuffed olives" hold zarbit. */
    private boolean isAdjective(int at) {
        return reading.isDescribing(at)
                && !reading.isNumber(at)
                && !reading.stem(at).endsWith("ed");
    }

    /** "Cumin (jintan)" and "jintan (cumin)" name one food each. */
    private boolean isTranslated(int first, int end) {
        if (reading.gap(first) == Gap.OPEN && closesBefore(end)) {
            return isSpecific(reading.plainFood(first - 1));
        }
        if (reading.gap(end) != Gap.OPEN) {
            return false;
        }
        int gloss = isAdjective(end) ? end + 1 : end;
        Entry food = reading.plainFood(gloss);
        return food != null && isSpecific(food) && pantry.plain(food).hasVarieties() && closesBefore(gloss + 1);
    }

    /** "Flour (sold at Zarbit)" names one food; "flour, zarbit" and "flour (or zarbit)" name two. */
    private boolean isRemark(int first) {
        if (reading.gap(first) == Gap.OPEN || NAMES_A_BRAND.contains(reading.stem(first - 1))) {
            return isCapitalised(first);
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

    /** Whether the name alone settles what it is made of. "Oil", "vegetables" and "soup" do not. */
    private static boolean isSpecific(@Nullable Entry food) {
        return food != null
                && !food.is(Flag.CATEGORY)
                && !food.is(Flag.DISH)
                && food.linked(Link.FROM).isEmpty();
    }

    private boolean closesBefore(int at) {
        return at == reading.size() || reading.gap(at) == Gap.CLOSE;
    }

    private boolean isCapitalised(int at) {
        return Character.isUpperCase(reading.text().charAt(reading.start(at)));
    }

    private boolean isPossessive(int at) {
        int apostrophe = reading.end(at) - 2;
        return reading.text().startsWith("'s", apostrophe) || reading.text().startsWith("’s", apostrophe);
    }
}
