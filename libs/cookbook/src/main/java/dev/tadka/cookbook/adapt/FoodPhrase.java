package dev.tadka.cookbook.adapt;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import java.util.Set;

/**
 * The words with which a clause names a food, by the indexes of their tokens. Of "half of the chopped mint leaves",
 * {@code from} is at "half", {@code name} at "chopped", {@code food} at "mint", and {@code to} after "leaves".
 */
record FoodPhrase(StepClause clause, int from, int name, int food, int to) {
    private static final Cues SHARE = CueSets.named("share");
    private static final Cues PART = CueSets.named("part");
    private static final Cues PARTICLE = CueSets.named("particle");
    private static final Cues AFTER_LIST = CueSets.named("after-list");
    private static final int LONGEST_SHARE = 3;
    private static final int LONGEST_ITEM = 8;

    /** @param own the words of the food's line in the list, any of which may be part of its name */
    static FoodPhrase at(StepClause clause, int food, Set<String> own, Lexicon lexicon) {
        Wording words = clause.wording();
        int first = Math.min(food, clause.afterVerb());
        int name = food;
        while (name > first && describes(words, name - 1, own, lexicon)) {
            name--;
        }
        int from = name;
        for (int length = LONGEST_SHARE; length > 0; length--) {
            if (from - length >= first && SHARE.lengthAt(words, from - length) == length) {
                from -= length;
                length = LONGEST_SHARE + 1;
            }
        }
        int to = food + 1;
        while (PART.startAt(words, to) || (own.contains(words.at(to).word()) && !AFTER_LIST.startAt(words, to))) {
            to++;
        }
        return new FoodPhrase(clause, from, name, food, to);
    }

    private static boolean describes(Wording words, int at, Set<String> own, Lexicon lexicon) {
        Token token = words.at(at);
        return (token.type() == Token.Type.WORD || (token.isFood() && own.contains(token.word())))
                && !SHARE.startAt(words, at)
                && !AFTER_LIST.startAt(words, at)
                && !token.is("of")
                && (own.contains(token.word()) || lexicon.isDescribingWord(token.word()));
    }

    /** "Half of the ", with its space. */
    String share() {
        return text(start(from), start(name));
    }

    /** "Chopped mint leaves". */
    String words() {
        return text(start(name), end(to - 1));
    }

    /** The clause with another share, such as "the rest of the ". */
    String withShare(String other) {
        return text(0, start(from)) + other + text().substring(start(name));
    }

    /** Whether it takes only a part of the food. */
    boolean isPartial() {
        return !share().isEmpty() && !share().equalsIgnoreCase("the ");
    }

    Token before() {
        return wording().at(from - 1);
    }

    Token after() {
        return wording().at(to);
    }

    boolean isObjectOfVerb() {
        int after = clause.afterVerb();
        return after > 0 && (from == after || (from == after + 1 && PARTICLE.startAt(wording(), after)));
    }

    boolean isInList() {
        return nextItem() > 0 || followsItem();
    }

    /** The index at which the next item of its list starts, or -1. */
    int nextItem() {
        int next = afterSeparator(to);
        return next > to && next < clause.until() && !AFTER_LIST.startAt(wording(), next) ? next : -1;
    }

    private boolean followsItem() {
        return from - 1 > clause.afterVerb() && (before().is(",") || before().is("and") || before().is("or"));
    }

    /**
     * A text with another name in this phrase's place, and with its verb agreeing.
     *
     * @param text the clause, which may have been edited after the phrase
     */
    String renamed(String text, String other) {
        if (food < clause.afterVerb()) {
            // "Butter the bread" and "oil a tin" name the food as a verb.
            String rest = text.substring(end(food));
            return text.substring(0, start(food))
                    + (clause.foods().isEmpty() ? "grease" + rest : "spread" + rest + " with the " + other);
        }
        String rest = text.substring(end(to - 1));
        boolean plural = Inflection.isPlural(other);
        if (!followsItem() || !wording().at(from - 2).isFood()) {
            rest = plural
                    ? rest.replaceFirst("^ is\\b", " are").replaceFirst("^ has\\b", " have")
                    : rest.replaceFirst("^ are\\b", " is").replaceFirst("^ have\\b", " has");
        }
        rest = plural
                ? rest.replaceFirst("^ (with|in) its ", " $1 their ")
                : rest.replaceFirst("^ (with|in) their ", " $1 its ");
        if (!plural && clause.foods().size() <= 2 && !isInList() && Inflection.isPlural(words())) {
            rest = rest.replaceFirst("\\bthey are\\b", "it is").replaceFirst("\\bthem\\b", "it");
        }
        String opening = text.substring(0, start(name));
        return (other.endsWith("oil") && isObjectOfVerb() ? opening.replaceFirst("(?i)^melt", "heat") : opening)
                + other
                + rest;
    }

    /** The clause without the name, where it only describes something else: "the onion paste". */
    String withoutName() {
        return (text(0, start(name)) + rest(to)).replaceAll("  | -|- ", " ");
    }

    /**
     * The clause without this item of a list.
     *
     * @param shareGoesOn whether "half of the" is also said of the next item
     */
    String withoutItem(boolean shareGoesOn) {
        int next = nextItem();
        if (next < 0) {
            int separator = wording().at(from - 2).is(",") ? from - 2 : from - 1;
            String kept = text(0, end(separator - 1));
            int comma = separator - 1;
            while (comma > clause.afterVerb() && !wording().at(comma).isMark() && !endsItems(comma)) {
                comma--;
            }
            boolean closes = wording().at(comma).is(",") && separator - comma <= LONGEST_ITEM && !before().is(",");
            return (closes ? text(0, start(comma)) + " " + before().word() + kept.substring(end(comma)) : kept)
                    + rest(to);
        }
        String carried = SHARE.startAt(wording(), next) || share().isEmpty()
                ? ""
                : (shareGoesOn && !share().matches(".*(reserved|other) ")) || share().startsWith("some")
                        ? share()
                        : share().contains("the ") ? "the " : "";
        boolean beforeLast = before().is(",") && !after().is(",");
        if (beforeLast) {
            return text(0, start(from - 1)) + " " + after().word() + " " + carried + text().substring(start(next));
        }
        return text(0, start(from)) + carried + text().substring(start(next));
    }

    /** The clause with one more item at the end of this phrase's list. */
    String withItem(String other) {
        int end = to;
        int and = followsItem() && before().is("and") ? from - 1 : -1;
        boolean partial = isPartial();
        for (int next = nextItem(); next > 0; ) {
            and = wording().at(next - 1).is("and") ? next - 1 : -1;
            end = next;
            while (end < clause.until() && !wording().at(end).isMark() && !AFTER_LIST.startAt(wording(), end)) {
                partial |= SHARE.startAt(wording(), end);
                end++;
            }
            next = new FoodPhrase(clause, next, next, next, end).nextItem();
        }
        String item = " and " + (partial || (share().isEmpty() && !followsItem()) ? "the " : "") + other + rest(end);
        return and < 0
                ? text(0, end(end - 1)) + item
                : text(0, end(and - 1)).replaceFirst(",$", "") + "," + text(end(and), end(end - 1)) + item;
    }

    /** The clause without this phrase and the word before it. */
    String withoutPreposition() {
        return text(0, end(from - 2)) + rest(to);
    }

    /** The text after a token index, with the space or the mark that leads it. */
    String rest(int index) {
        return text().substring(end(index - 1));
    }

    private boolean endsItems(int at) {
        return AFTER_LIST.startAt(wording(), at);
    }

    private int afterSeparator(int index) {
        int at = wording().at(index).is(",") ? index + 1 : index;
        return wording().at(at).is("and") || wording().at(at).is("or") ? at + 1 : at;
    }

    private Wording wording() {
        return clause.wording();
    }

    private int start(int index) {
        return wording().at(index).start();
    }

    private int end(int index) {
        return wording().at(index).end();
    }

    private String text() {
        return clause.text();
    }

    private String text(int start, int end) {
        return text().substring(start, end);
    }
}
