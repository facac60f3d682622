package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.amount.Yield;
import dev.tadka.diet.reading.DataBlock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A wish for so many pieces, as in "20 ladoos", by {@code pieces.txt}. */
record PieceCount(int asked, int made) {
    private static final int FEWEST = 3;
    private static final List<String> NUMBERS =
            List.of(("four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
                            + " eighteen nineteen twenty")
                    .split(" ", -1));
    private static final Pattern DIVIDED = Pattern.compile("(?i)(?<=\\b(?:into|among|shape|make) )(\\d{1,3}|"
            + String.join("|", NUMBERS) + ")\\b(?!-| (?:cm|mm|inch|by|x)\\b)");
    private static final String AT_HAND = "(?<!have |got |leftover |for |of |in |under |[\\d/.-])";
    private static final List<DataBlock> KINDS = DataBlock.in(PieceCount.class, "pieces.txt");

    static Optional<PieceCount> of(EditedRecipe draft, AdaptationRequest wish) {
        String title = draft.title.toLowerCase(Locale.ROOT).replaceFirst(" \\(.*", "");
        for (DataBlock kind : KINDS) {
            String names = "(?:" + kind.heading().replace(", ", "|") + ")s?";
            if (title.matches("(.* )?" + names)) {
                int made =
                        made(draft, Double.parseDouble(kind.labelled("grams:").getFirst()));
                return asked(wish.plain().text(), names, title)
                        .filter(asked -> asked >= FEWEST && made >= FEWEST)
                        .map(asked -> new PieceCount(asked, made));
            }
        }
        return Optional.empty();
    }

    private static Optional<Integer> asked(String text, String names, String title) {
        String described = "(?:(?:small|eggless|vegan|" + title.replaceAll("[^a-z]+", "|") + ") ){0,3}";
        Matcher count = Pattern.compile(AT_HAND + "\\b(\\d{1,3}) " + described + "(?:" + names + "|pieces|pcs)\\b" + "|"
                        + names + ",? (?:but )?(?:x ?|(?:only|just) (?:like |about )?)(\\d{1,3})(?= ?(?:$|[,.!]|pl))")
                .matcher(text.toLowerCase(Locale.ROOT)
                        .replace("half a dozen", "6")
                        .replace("a dozen", "12"));
        return count.find()
                ? Optional.of(Integer.valueOf(count.group(count.group(1) == null ? 2 : 1)))
                : Optional.empty();
    }

    /** As its yield or its steps say, or else by its weight. */
    private static int made(EditedRecipe draft, double gramsEach) {
        double grams = draft.lines.stream()
                .filter(line -> !line.text().contains("frying"))
                .mapToDouble(line -> line.grams(draft.lexicon).orElse(0))
                .sum();
        return draft.original.details().notes().stream()
                .filter(note -> note.startsWith(Recipe.YIELD))
                .flatMap(note -> Yield.parse(note.substring(Recipe.YIELD.length())).stream())
                .map(makes -> (int) makes.amount().low())
                .findFirst()
                .or(() -> DIVIDED.matcher(String.join(" ", draft.stepTexts()))
                        .results()
                        .map(found -> found.group().toLowerCase(Locale.ROOT))
                        .map(word -> NUMBERS.contains(word) ? NUMBERS.indexOf(word) + 4 : Integer.parseInt(word))
                        .findFirst())
                .orElse((int) Math.round(grams / gramsEach));
    }

    /** Makes the step that divides the mixture give her number. */
    static void recount(EditedRecipe draft, int asked) {
        draft.editSteps(step -> DIVIDED.matcher(step).replaceFirst(String.valueOf(asked)));
    }
}
