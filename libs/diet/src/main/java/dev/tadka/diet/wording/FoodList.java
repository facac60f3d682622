package dev.tadka.diet.wording;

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
public record FoodList(List<Item> items, int end) {
    private static final int MOST_ITEMS = 40;
    private static final int LONGEST_ITEM = 8;

    private static final Cues CONNECTORS = Cues.of("""
            and|or|nor|/|,; , and|or|nor; and / or; or even; as well as
            such as; , such as; like|including|especially; , like|including|especially""");
    private static final Cues EXAMPLES = Cues.of("(; ( such as; ( like|including|eg; ( e g; ( e g ,");
    private static final Cues DETERMINERS = Cues.words("the a an any your my our this that these those all its their");
    private static final Cues BEFORE_DETERMINER = Cues.words("all of any both using adding even either including");
    private static final Cues HARMLESS_ING = Cues.words("""
            using adding including needing cooking whipping baking anything topping dressing spring string king
            sprinkling serving""");
    private static final Cues TRAILERS = Cues.of("""
            product|products|ingredient|ingredients|item|items|based|derivatives|whatsoever|etc|entirely|altogether
            at all; of any|all kind|kinds|sort|type; in any form""");
    private static final Cues STOPS = Cues.words("""
            with without in into on onto to for from at by over under until till before after while when if as than
            but so then because since though although unless and or nor not no never instead rather except plus
            i im ive id we you he she it they me us them there here which who what how please thanks thank pls
            is are was were be been am do does dont did can cant could will would should may might must has have had
            too very much more less most only just half part lots plenty high low also now still yet again
            use add put stir mix pour serve serves feeds top garnish sprinkle drizzle finish cook make makes keep try
            heat melt fry bake boil simmer whisk blend fold toss let allow overcook burn bring go opt choose include
            replace swap substitute skip omit avoid leave hold want need give get like such ready""");
    private static final Cues NEW_THOUGHT = Cues.words("extra some a an");
    private static final Cues PREDICATES = Cues.words("""
            is are works work can could will would may makes gives adds does tastes optional ok okay fine""");
    private static final Cues STILL_NEGATED =
            Cues.of("is|are needed|required|used|necessary|added|involved|allowed|included");

    /**
     * One thing in a list: its describing words, then its name.
     *
     * @param connector the last word of what joins it to the item before; empty for the first
     */
    public record Item(int from, int to, String connector, boolean afterComma) {

        public List<Integer> foods(Wording wording) {
            return IntStream.range(from, to)
                    .filter(at -> wording.at(at).isFood())
                    .boxed()
                    .toList();
        }

        public boolean isAlternative() {
            return connector.equals("or") || connector.equals("nor") || connector.equals("/");
        }
    }

    /** The list that starts at an index; it may be empty. */
    public static FoodList at(Wording wording, int from) {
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
    public static int startOfRun(Wording wording, int last) {
        int first = last;
        for (int items = 0; items < MOST_ITEMS; items++) {
            int before = DETERMINERS.startAt(wording, first - 1) ? first - 2 : first - 1;
            if (wording.at(before).isFood() && before == first - 1) {
                first = before;
            } else if (wording.at(before - 1).isFood() && CONNECTORS.lengthAt(wording, before) == 1) {
                if (wording.at(before).is(",") && first == last) {
                    break;
                }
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
    public List<Integer> foods(Wording wording) {
        return items.stream().flatMap(item -> item.foods(wording).stream()).toList();
    }

    /** Its first items alone. */
    public FoodList first(int count) {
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
