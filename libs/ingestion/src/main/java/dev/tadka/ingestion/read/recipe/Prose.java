package dev.tadka.ingestion.read.recipe;

import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the ingredients of a recipe that is written as running text. */
public final class Prose {

    private static final String VERBS =
            "add|arrange|bake|baste|beat|blanch|blend|boil|braise|bring|broil|brush|chill|chop"
                    + "|clean|combine|cook|cool|cover|crush|cut|dice|dip|dissolve|drain|dredge|drizzle|fill|flavou?r|fold|fry|garnish"
                    + "|grate|grease|grill|grind|heat|knead|lay|let|make|marinate|mash|melt|mince|mix|moisten|pare|peel|place|poach"
                    + "|pour|preheat|prepare|proceed|put|refrigerate|remove|rinse|roast|roll|rub|saut[eé]e?|scald|scrape|season|serve|sift"
                    + "|simmer|skim|slice|soak|spread|sprinkle|squeeze|steam|stew|stir|strain|stuff|sweeten|take|thicken|throw|toast"
                    + "|toss|transfer|wash|whip|whisk";
    private static final Pattern VERB = Pattern.compile("(?i)(?:" + VERBS + ") ");
    private static final Pattern COMMAND =
            Pattern.compile("(?i)(?:^|[.,;:!] |\\b(?:and|then|now|first|next) )(" + VERBS + ")\\b");
    private static final int WORDS_FOR_EACH_COMMAND = 60;

    private static final String NUMBER =
            "(?:\\d[\\d/.\\-]{0,8}\\p{No}?|\\p{No}|one|two|three|four|five|six|seven|eight|nine|ten|twelve"
                    + "|twenty|half|quarter|quarters|dozen|few|little|couple|an?)";
    private static final String MEASURE =
            "(?:\\w{0,12}(?:spoon|cup|glass|hand)s?(?:fuls?|es)?|(?:pound|lb|ounce|oz|pint|quart|gill|gallon"
                    + "|peck|tbsp|tsp|g|kg|ml|slice|piece|bit|lump|blade|sprig|head|clove|stick|drop|tin|can|grain|yolk|yelk|white)s?\\.?"
                    + "|pinch|bunch|dash)";
    private static final String QUALITY =
            "(?:large|small|good|fresh|fine|finely|thin|thinly|lean|fat|ripe|rich|cold|hot|warm|boiling"
                    + "|new|young|stale|dry|whole|heaping|level|nice|white|sweet|raw|ground|beaten|well|hard|[\\w-]{2,16}[^e\\W]ed)";
    private static final Pattern AMOUNT_BEFORE =
            Pattern.compile("(?i)(?<![\\w/-])" + NUMBER + "(?:[ -](?:(?:or|to|and|of) )?" + NUMBER + "){0,4} " + "(?:"
                    + QUALITY + " ){0,2}(?:" + MEASURE + " (?:and a half )?(?:of )?)?(?:" + QUALITY + ",? ){0,3}$");
    private static final Pattern MEASURED = Pattern.compile(
            "(?i)(?<![\\w/-])" + NUMBER
                    + " (?:\\w{0,12}(?:spoon|cup|glass|hand)s?(?:fuls?|es)?|(?:pound|lb|ounce|oz|pint|quart|gill|tbsp|tsp|g|kg|ml)s?\\.?)"
                    + " of (?:" + QUALITY
                    + ",? ){0,3}+(?!(?:the|this|that|these|each|it|them|any|either|which|your|an?|liquor|liquid|mixture|batter|dough|juice|pulp|\\w+ly)\\b)[\\p{L}'’-]{3,30}");
    private static final Pattern FOLLOWING_WORDS =
            Pattern.compile("(?: (?!(?:and|with|in|to)\\b)[\\p{L}-]{1,30}){1,3}");
    private static final int AMOUNT_CHARS = 80;
    private static final Pattern REFERENCE =
            Pattern.compile("(?i)\\b(?:as (?:directed |described )?(?:in|for) (?:recipe )?no\\. ?\\d+"
                    + "|(?:as|like|as in|as for) (?:the )?(?:above|preceding|foregoing|last recipe|previous recipe)"
                    + "|(?:same (?:way|manner) as|exactly as|as directed|as you would) (?:for|if|in) [\\w ]{3,40})");

    private final FoodLookup foods;

    public Prose(FoodLookup foods) {
        this.foods = foods;
    }

    public static boolean startsWithCookingVerb(String line) {
        return VERB.matcher(line).lookingAt();
    }

    /** Whether the words open as an order to the cook: "then add the milk". */
    public static boolean isCommand(String words) {
        return COMMAND.matcher(words).lookingAt();
    }

    public static boolean hasCommand(String text) {
        return COMMAND.matcher(text).find();
    }

    /** Whether the text tells the reader to do several things, and is not an essay with a "serve" in it. */
    public static boolean readsAsMethod(String text) {
        List<String> commands = COMMAND.matcher(text)
                .results()
                .map(command -> command.group(1).toLowerCase(Locale.ROOT))
                .toList();
        return Set.copyOf(commands).size() >= 2 && commands.size() * WORDS_FOR_EACH_COMMAND >= PlainText.words(text);
    }

    /** Each food that the text names, once, with the amount that stands before it; none if it names no food. */
    public List<String> ingredients(String text) {
        List<String> lines = lines(text, food -> true);
        if (!lines.isEmpty()) {
            lines.addAll(measuredAndUnknown(text));
            // What the other recipe holds is unknown here, and the line says so to whoever tags this one.
            REFERENCE.matcher(text).results().limit(1).forEach(other -> lines.add("preparation " + other.group()));
        }
        return lines;
    }

    /** The animal products that a method names and its list of ingredients does not. */
    public List<String> unlistedAnimalProducts(List<String> listed, String method) {
        Set<String> known = listed.stream()
                .flatMap(line -> foods.namedIn(line).stream())
                .map(FoodLookup.Named::name)
                .collect(Collectors.toSet());
        return lines(method, food -> food.animal() && !known.contains(food.name()));
    }

    /** In "two ounces of sperage" the amount shows an ingredient, which is then tagged as one that is not known. */
    private List<String> measuredAndUnknown(String text) {
        return MEASURED.matcher(text)
                .results()
                .filter(measured -> !foods.areNamedIn(
                        text.substring(measured.start(), measured.end()) + wordsAfter(text, measured.end())))
                .map(MatchResult::group)
                .distinct()
                .toList();
    }

    private static String wordsAfter(String text, int from) {
        Matcher words = FOLLOWING_WORDS.matcher(text).region(from, text.length());
        return words.lookingAt() ? words.group() : "";
    }

    private List<String> lines(String text, Predicate<FoodLookup.Named> wanted) {
        Map<String, String> lines = new LinkedHashMap<>();
        for (FoodLookup.Named food : foods.namedIn(text)) {
            if (wanted.test(food)) {
                Matcher amount = AMOUNT_BEFORE
                        .matcher(text)
                        .region(Math.max(0, food.start() - AMOUNT_CHARS), food.start())
                        .useTransparentBounds(true);
                String line = text.substring(amount.find() ? amount.start() : food.start(), food.end());
                lines.merge(
                        food.name(),
                        line,
                        (first, later) ->
                                !Lines.startsWithAmount(first) && Lines.startsWithAmount(later) ? later : first);
            }
        }
        return new ArrayList<>(lines.values());
    }
}
