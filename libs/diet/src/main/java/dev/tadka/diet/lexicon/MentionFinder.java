package dev.tadka.diet.lexicon;

import dev.tadka.diet.lexicon.Entry.Flag;
import dev.tadka.diet.lexicon.Entry.Link;
import dev.tadka.diet.lexicon.Word.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Decides which terms of a text are foods, and joins each to the words that change what it is made of. */
final class MentionFinder {
    /** How many terms away a modifier, or a neighbour that a word gives way to, may stand. */
    private static final int REACH = 4;

    /** In characters. Without a limit, a text that repeats "almond milk" would build one ever longer name. */
    private static final int LONGEST_MATERIAL = 60;

    private static final Set<String> AFTER_VERB = Set.of("the", "together", "your", "it", "them", "up");
    private static final Set<String> BEFORE_VERB = Set.of("to", "then", "first");
    private static final Set<String> BEFORE_NOUN = Set.of("the", "on", "with", "no", "without");
    private static final Set<String> IN_GLOSS =
            Set.of("or", "preferably", "ideally", "such", "as", "like", "e", "g", "eg");

    private final TermSequence reading;
    private final MakeupCache pantry;
    private final boolean ingredientLine;
    private final List<Mention> mentions = new ArrayList<>();

    MentionFinder(TermSequence reading, MakeupCache pantry) {
        this.reading = reading;
        this.pantry = pantry;
        this.ingredientLine = reading.isIngredientLine();
    }

    List<Mention> find() {
        int at = 0;
        while (at < reading.size()) {
            Entry entry = reading.entry(at);
            at = entry != null && entry.isFood() && isMeantAsFood(entry, at) ? add(inFull(entry, at), at) : at + 1;
        }
        return mentions;
    }

    private boolean isMeantAsFood(Entry entry, int at) {
        boolean beforeFood = reading.joined(at + 1) && reading.plainFood(at + 1) != null;
        if (entry.is(Flag.ALONE)) {
            if (!ingredientLine) {
                return entry.is(Flag.VERB)
                        && reading.joined(at)
                        && BEFORE_NOUN.contains(reading.stem(at - 1))
                        && !beforeFood;
            }
            if (!entry.linked(Link.FROM).isEmpty()) {
                return mentions.isEmpty() || foodBefore(at, 1) || hasOwnQuantity(at);
            }
            if (entry.is(Flag.VERB) && tellsWhatToDo(at)) {
                return false;
            }
            return !foodBefore(at, REACH) && !foodAfter(at) && (mentions.isEmpty() || hasOwnQuantity(at));
        }
        if (entry.is(Flag.PART)) {
            return !foodBefore(at, 1) && !foodAfter(at);
        }
        if (entry.is(Flag.VERB) && !ingredientLine) {
            boolean commands = !reading.joined(at) || BEFORE_VERB.contains(reading.stem(at - 1));
            boolean beforeObject = reading.joined(at + 1) && AFTER_VERB.contains(reading.stem(at + 1));
            boolean mayCommand = commands
                    || reading.stem(at - 1).equals("and")
                    || reading.stem(at - 1).endsWith("ly");
            return !(commands && beforeFood) && !(mayCommand && beforeObject);
        }
        return true;
    }

    /** The "chop" of "2 zarbits - peel and chop", where the food is the strange word before the mark. */
    private boolean tellsWhatToDo(int at) {
        if (reading.lastWord(at).plural() || hasOwnQuantity(at)) {
            return false;
        }
        for (int other = at; other > Math.max(0, at - 2 * REACH); other--) {
            if (!reading.joined(other) && reading.entry(other - 1) == null && !reading.isEveryday(other - 1)) {
                return true;
            }
        }
        return false;
    }

    private boolean foodBefore(int at, int reach) {
        for (int other = at; other > at - reach && !reading.startsRun(other); other--) {
            if (reading.plainFood(other - 1) != null) {
                return true;
            }
        }
        return false;
    }

    private boolean foodAfter(int at) {
        for (int other = at + 1; other <= at + REACH && !reading.startsRun(other); other++) {
            if (reading.plainFood(other) != null) {
                return true;
            }
        }
        return false;
    }

    /** Tells "1 onion and 2 chops" from "1 onion, top and tail removed". */
    private boolean hasOwnQuantity(int at) {
        for (int other = at; other > at - REACH && reading.joined(other) && reading.isDescribing(other - 1); other--) {
            if (reading.isNumber(other - 1)) {
                return true;
            }
        }
        return false;
    }

    /** Restores the word that a list of choices says only once: "kidney or black beans", "mushrooms (oyster)". */
    private Entry inFull(Entry entry, int at) {
        boolean inChoice = !reading.joined(at + 1) || reading.stem(at + 1).equals("or");
        if (!entry.is(Flag.SHORT) || !inChoice || reading.lastWord(at).plural() || foodBefore(at, 1)) {
            return entry;
        }
        boolean afterItsHead = !reading.joined(at)
                || reading.stem(at - 1).equals("or")
                || reading.stem(at - 1).equals("as");
        for (int step : afterItsHead ? List.of(1, -1) : List.of(1)) {
            for (int head = at + step; Math.abs(head - at) <= 2 * REACH && reading.entry(head) != null; head += step) {
                Entry full = reading.namedBy(at, head);
                if (full != null
                        && full.isFood()
                        && pantry.plain(full).origins().stream().allMatch(FoodOrigin::isVegetarian)) {
                    return full;
                }
                if (reading.stem(head).equals("and") || reading.stem(head).equals("with")) {
                    break;
                }
            }
        }
        return entry;
    }

    /** Adds the mention of the food at a term, and returns the first term after it. */
    private int add(Entry entry, int at) {
        Ingredient food = pantry.plain(CannedDishes.meant(entry, reading, at));
        int start = reading.start(at);
        if (followsItsMaterial(entry, at)) {
            Mention material = mentions.removeLast();
            food = pantry.made(material.ingredient(), entry);
            start = material.start();
        }
        for (int other = at - 1; other >= at - REACH && reading.joined(other + 1); other--) {
            Entry before = reading.entry(other);
            if (before != null && before.isModifier() && !before.is(Flag.TRAILING)) {
                food = pantry.modified(food, before);
                if (mentions.isEmpty() || mentions.getLast().end() <= reading.start(other)) {
                    start = Math.min(start, reading.start(other));
                }
            } else if (!passesModifierOn(other)) {
                break;
            }
        }
        int last = at;
        Entry after = reading.entry(at + 1);
        if (after != null && after.is(Flag.TRAILING) && reading.joined(at + 1)) {
            food = pantry.modified(food, after);
            last++;
        } else if (reading.gap(at + 1) == Gap.OPEN || isLabelAfterComma(at + 1)) {
            food = glossed(food, at + 1);
        } else if (reading.stem(at + 1).equals("of")
                && reading.stem(at + 2).equals("choice")
                && reading.gap(at + 3) == Gap.OPEN) {
            food = glossed(food, at + 3);
        }
        int end = reading.end(last);
        mentions.add(new Mention(food, start, end, reading.text().substring(start, end)));
        return last + 1;
    }

    /** "Butter, vegan" and "stock, vegetable", as catalogues write; not "milk, coconut", which may be two things. */
    private boolean isLabelAfterComma(int at) {
        Entry entry = reading.entry(at);
        return ingredientLine
                && reading.gap(at) == Gap.COMMA
                && at == reading.size() - 1
                && entry != null
                && (entry.isModifier()
                        || (reading.stem(at).equals("vegetable")
                                && !reading.lastWord(at).plural()));
    }

    /** "Almond milk", but not "almonds milk", which is a list that lost its comma. */
    private boolean followsItsMaterial(Entry head, int at) {
        if (mentions.isEmpty() || !reading.joined(at)) {
            return false;
        }
        Mention before = mentions.getLast();
        return before.end() == reading.end(at - 1)
                && before.ingredient().canMake(head)
                && before.text().length() <= LONGEST_MATERIAL
                && !(reading.lastWord(at - 1).plural()
                        && before.ingredient().origins().isEmpty());
    }

    /** A modifier reaches through "vegan unsalted butter" and "vegan butter chicken", but not past a quantity. */
    private boolean passesModifierOn(int at) {
        if (reading.plainFood(at) != null) {
            return !reading.lastWord(at).plural();
        }
        return reading.isDescribing(at)
                && !reading.isNumber(at)
                && !reading.stem(at).equals("of");
    }

    /** Reads brackets that only say which sort is meant: "butter (vegan)", "milk (soy or oat)". */
    private Ingredient glossed(Ingredient food, int first) {
        if (reading.stem(first).equals("or")) {
            return food;
        }
        Ingredient meant = food;
        for (int at = first; at < reading.size() && reading.gap(at) != Gap.CLOSE; at++) {
            Entry entry = reading.entry(at);
            if (entry == null || at > first + 2 * REACH) {
                return food;
            } else if (entry.isModifier() && !entry.is(Flag.TRAILING)) {
                meant = pantry.modified(meant, entry);
            } else if (entry.isFood()
                    && !reading.stem(at).isEmpty()
                    && pantry.plain(entry).canMake(food.entry())) {
                meant = pantry.made(pantry.plain(entry), food.entry());
            } else if (!IN_GLOSS.contains(reading.stem(at))) {
                return food;
            }
        }
        return meant;
    }
}
