package dev.tadka.diet.reading;

import dev.tadka.diet.lexicon.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The things that a cue such as "without" reaches: "any onion, fresh garlic or ginger". It ends at the first verb,
 * preposition or mark that cannot be part of a list.
 *
 * @param end the index of the first token after the list
 */
record FoodList(List<Item> items, int end) {
    private static final int MOST_ITEMS = 40;
    private static final int LONGEST_ITEM = 8;

    private static final Cues CONNECTORS = Cues.named("list-connector");
    private static final Cues EXAMPLES = Cues.named("examples-follow");
    private static final Cues SIGN = Cues.named("sign");
    private static final Cues DISH_WORD = Cues.named("dish-word");
    private static final Cues DETERMINERS = Cues.named("determiner");
    private static final Cues BEFORE_DETERMINER = Cues.named("before-determiner");
    private static final Cues HARMLESS_ING = Cues.named("ing-inside-list");
    private static final Cues TRAILERS = Cues.named("list-trailer");
    private static final Cues STOPS = Cues.named("list-stop");
    private static final Cues NEW_THOUGHT = Cues.named("new-thought");
    private static final Cues PREDICATES = Cues.named("predicate");
    private static final Cues STILL_NEGATED = Cues.named("still-negated");

    /**
     * One thing in a list: its describing words, then its name.
     *
     * @param connector the last word of what joins it to the item before; empty for the first
     */
    record Item(int from, int to, String connector, boolean afterComma) {

        List<Integer> foods(Wording wording) {
            return IntStream.range(from, to)
                    .filter(at -> wording.at(at).isFood())
                    .boxed()
                    .toList();
        }

        boolean isAlternative() {
            return connector.equals("or") || connector.equals("nor") || connector.equals("/");
        }
    }

    /** The list that starts at an index; it may be empty. */
    static FoodList at(Wording wording, int from) {
        if (wording.at(from).hyphenated()) {
            // "No-salt butter" and "no-bake cheesecake" deny one word.
            return new FoodList(List.of(new Item(from, from + 1, "", false)), from + 1);
        }
        var items = new ArrayList<Item>();
        int end = from;
        int start = from;
        boolean inBrackets = false;
        while (items.size() < MOST_ITEMS) {
            int to = endOfItem(wording, start, items.isEmpty());
            boolean afterComma = start > end && wording.at(end).is(",");
            String connector = start > end ? wording.at(start - 1).word() : "";
            // In "oil instead of ghee, and yogurt to serve" the comma ends a clause, not a list of three.
            boolean newClause = afterComma && connector.equals("and") && items.size() == 1;
            if (to == start || newClause) {
                break;
            }
            items.add(new Item(start, to, connector, afterComma));
            end = to;
            if (inBrackets && wording.at(end).is(")")) {
                inBrackets = false;
                end++;
            }
            int joining = CONNECTORS.lengthAt(wording, end);
            if (joining == 0 && !inBrackets && namesAGroup(wording, end - 1)) {
                joining = EXAMPLES.lengthAt(wording, end);
                inBrackets = joining > 0;
            }
            if (joining == 0) {
                break;
            }
            start = end + joining;
        }
        var list = new FoodList(List.copyOf(items), end);
        boolean lastIsSubject = PREDICATES.startAt(wording, end) && !STILL_NEGATED.startAt(wording, end);
        return lastIsSubject ? list.beforeLastClause() : list;
    }

    /** The index of the first food of the plain list that ends with the food at {@code last}. */
    static int startOfRun(Wording wording, int last) {
        int first = last;
        for (int items = 0; items < MOST_ITEMS; items++) {
            int before = DETERMINERS.startAt(wording, first - 1) ? first - 2 : first - 1;
            if (wording.at(before).isDish()
                    || (wording.at(before).isMark() && DISH_WORD.startAt(wording, before - 1))) {
                break;
            }
            if (wording.at(before).isFood() && before == first - 1) {
                first = before;
            } else if (wording.at(before - 1).isFood() && CONNECTORS.lengthAt(wording, before) == 1) {
                if (wording.at(before).is(",") && first == last) {
                    break;
                }
                first = before - 1;
            } else if (wording.at(before - 1).isStrange() && wording.at(before).is("and")) {
                first = before - 1;
            } else if (wording.at(before - 2).isFood() && CONNECTORS.lengthAt(wording, before - 1) == 2) {
                first = before - 2;
            } else {
                break;
            }
        }
        return first;
    }

    /** The indexes of its foods. */
    List<Integer> foods(Wording wording) {
        return items.stream().flatMap(item -> item.foods(wording).stream()).toList();
    }

    /** Its first item, or both of two alternatives. */
    FoodList firstChoice() {
        return items.size() == 2 && items.getLast().isAlternative() ? this : first(1);
    }

    /** In "add the beans without liquid, cream and salt" the list goes on, but the cue's reach does not. */
    FoodList reachedFrom(Wording wording, int cue) {
        for (int item = 1; item < items.size() && !items.getLast().isAlternative(); item++) {
            boolean insideList = wording.at(cue - 1).isFood()
                    || items.get(item - 1).foods(wording).isEmpty();
            if (insideList && items.get(item).afterComma()) {
                return first(item);
            }
        }
        return this;
    }

    /** Its items before the first that holds a sign of refusal: "I have stopped using bajra" lists nothing that she has. */
    FoodList upToSign(Wording wording) {
        for (int item = 0; item < items.size(); item++) {
            if (SIGN.within(wording, items.get(item).from(), items.get(item).to())) {
                return item == 0 ? new FoodList(List.of(), end) : first(item);
            }
        }
        return this;
    }

    private FoodList first(int count) {
        return count >= items.size()
                ? this
                : new FoodList(items.subList(0, count), items.get(count - 1).to());
    }

    /** In "if you have no oil, butter is fine" the butter belongs to the next clause. */
    private FoodList beforeLastClause() {
        for (int item = items.size() - 1; item > 0; item--) {
            if (items.get(item).afterComma() || items.get(item).connector().equals("(")) {
                return first(item);
            }
        }
        return items.size() > 1 && items.getLast().connector().equals("and") ? first(items.size() - 1) : this;
    }

    private static boolean namesAGroup(Wording wording, int index) {
        var ingredient = wording.at(index).ingredient();
        return ingredient == null ? TRAILERS.startAt(wording, index) : ingredient.kind() == Kind.CATEGORY;
    }

    private static int endOfItem(Wording wording, int start, boolean isFirst) {
        if (!isFirst && (wording.at(start).type() == Token.Type.NUMBER || NEW_THOUGHT.startAt(wording, start))) {
            return start;
        }
        int at = start;
        while (at - start < LONGEST_ITEM && !wording.at(at).isFood() && describes(wording, at, start)) {
            at++;
        }
        if (!wording.at(at).isFood()) {
            return at;
        }
        while (wording.at(at).isFood() && at - start < LONGEST_ITEM) {
            at++;
        }
        return TRAILERS.skip(wording, at);
    }

    private static boolean describes(Wording wording, int at, int start) {
        Token token = wording.at(at);
        if (token.isMark()
                || (STOPS.startAt(wording, at)
                        && !token.hyphenated()
                        && !wording.at(at + 1).hyphenated())) {
            return false;
        }
        if (token.word().endsWith("ing") && !HARMLESS_ING.startAt(wording, at)) {
            return false;
        }
        // A word before "the" is a verb: "do not scorch the butter".
        return at == start || !DETERMINERS.startAt(wording, at) || BEFORE_DETERMINER.startAt(wording, at - 1);
    }
}
