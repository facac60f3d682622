package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.Unmade;
import dev.tadka.cookbook.amount.Scaling;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How much of a recipe she wants.
 *
 * @param servings what it then feeds, if that is known
 * @param pieces how many she asked it to make, if she did
 */
record Batch(
        double factor, @Nullable Integer servings, @Nullable Integer pieces) {
    static final Unmade NO_AMOUNTS = new Unmade(Unmade.Kind.OTHER, "in other amounts");

    private static final Map<Double, Cues> MULTIPLES =
            Map.of(0.5, Cues.named("half-batch"), 2.0, Cues.named("double-batch"), 3.0, Cues.named("triple-batch"));
    private static final Cues TIN = CueSets.named("tin");
    private static final Pattern TIN_SIZE = Pattern.compile(
            "\\b(?:(\\d{1,2})( by | ?x ?))?(\\d{1,2})(?=[ -]?(?:cm|inch)[ \\p{L}-]{0,24}\\b(?:tin|dish|pan)s?\\b)");

    private static final Cues SMALL_BATCH = Cues.of(List.of("small|smaller|mini batch"));

    private Batch(double factor, @Nullable Integer servings) {
        this(factor, servings, null);
    }

    static Optional<Double> multipleIn(Wording said) {
        return MULTIPLES.entrySet().stream()
                .filter(multiple -> multiple.getValue().anywhereIn(said))
                .map(Map.Entry::getKey)
                .min(Double::compare);
    }

    static Batch of(EditedRecipe draft, AdaptationRequest wish) {
        Integer now = draft.original.servings();
        Integer asked = wish.request().servings();
        PieceCount pieces = PieceCount.of(draft, wish).orElse(null);
        if (pieces != null) {
            double factor = (double) pieces.asked() / pieces.made();
            Integer fed = asked != null || now == null ? asked : Integer.valueOf(Math.max(1, (int) (now * factor)));
            return new Batch(factor, fed, pieces.asked());
        }
        Optional<Double> multiple =
                multipleIn(wish.said()).or(() -> Optional.of(0.5).filter(_ -> asked == null && wish.says(SMALL_BATCH)));
        if (multiple.isPresent()) {
            return new Batch(multiple.get(), now == null ? null : Math.max(1, (int) (now * multiple.get())));
        }
        return asked == null || now == null || now < 1 ? new Batch(1, now) : new Batch((double) asked / now, asked);
    }

    /** With no size asked for, "I have 2 eggs" cuts a recipe for eight down to her two. */
    Batch fittedToWhatSheHas(EditedRecipe draft, AdaptationRequest wish) {
        double share = AmountsAtHand.factorFor(draft, wish);
        return factor != 1 || wish.request().servings() != null || share == 1
                ? this
                : new Batch(share, servings == null ? null : Math.max(1, (int) Math.round(servings * share)));
    }

    /** Returns the wish, if no amount could be scaled. */
    List<Unmade> scale(EditedRecipe draft, AdaptationRequest wish) {
        if (factor == 1) {
            Integer asked = wish.request().servings();
            return asked == null || asked.equals(servings)
                    ? List.of()
                    : List.of(new Unmade(Unmade.Kind.OTHER, "for " + asked));
        }
        List<String> before = draft.lineTexts();
        List<String> unscaled = draft.lines.stream()
                .filter(line -> !line.measured().scales())
                .map(Line::text)
                .toList();
        // Whole multiples stay exact, and so do weights that a step repeats.
        boolean exact = factor % 1 == 0 || String.join(" ", draft.stepTexts()).matches(".*\\d ?g(rams)?\\b.*");
        draft.lines.replaceAll(line -> Line.read(
                exact ? line.measured().scaled(factorFor(line, draft)) : line.scaledRoundly(factorFor(line, draft)),
                line.place(),
                draft.lexicon));
        if (before.equals(draft.lineTexts())) {
            return List.of(NO_AMOUNTS);
        }
        draft.editSteps(step -> withTin(Scaling.step(step, factor)));
        if (pieces != null) {
            PieceCount.recount(draft, pieces);
        }
        draft.changed(sentence(draft.original.servings()), 0);
        if (!unscaled.isEmpty()) {
            draft.changed("Not scaled: " + String.join("; ", unscaled), 0);
        }
        return List.of();
    }

    /** Deep frying needs a panful of oil, however many it feeds. */
    private double factorFor(Line line, EditedRecipe draft) {
        return line.is("oil", "ghee")
                        && line.text().contains("frying")
                        && line.grams(draft.lexicon).orElse(0) > 200
                ? Math.clamp(factor, 0.75, 1.5)
                : factor;
    }

    private String sentence(@Nullable Integer before) {
        if (pieces != null) {
            return "Scaled to make " + pieces;
        }
        if (before != null && servings != null && before * factor == servings) {
            return "Scaled from %d to %d serving%s".formatted(before, servings, servings == 1 ? "" : "s");
        }
        return factor == 0.5
                ? "Halved the amounts"
                : factor == 2
                        ? "Doubled the amounts"
                        : factor == 3 ? "Tripled the amounts" : "Scaled to " + servings + " servings";
    }

    /** A tin keeps its depth, and so the time stays right. */
    private String withTin(String step) {
        if (!TIN.anywhereIn(Wording.plain(step)) && !step.contains("dish")) {
            return step;
        }
        Matcher size = TIN_SIZE.matcher(step);
        if (factor >= 2 && size.find()) {
            int tins = (int) Math.round(factor);
            return step.substring(0, size.start())
                            .replaceFirst(
                                    "\\b(an?|two)((?: \\p{L}+){0,3} )$",
                                    (step.contains("two ") ? 2 * tins : tins) + "$2")
                    + step.substring(size.start())
                            .replaceFirst("\\b(tin|pan)\\b", "$1s")
                            .replaceFirst("\\bdish\\b", "dishes");
        }
        return size.replaceAll(
                found -> (found.group(1) == null ? "" : side(found.group(1)) + found.group(2)) + side(found.group(3)));
    }

    private String side(String length) {
        return String.valueOf(Math.round(Integer.parseInt(length) * Math.sqrt(factor)));
    }
}
