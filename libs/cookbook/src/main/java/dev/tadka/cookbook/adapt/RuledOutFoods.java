package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.Unmade;
import dev.tadka.diet.check.RecipeMender;
import dev.tadka.diet.guarding.Ruling;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.Cues;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Gets the foods that she ruled out off a draft's list, and out of its steps. */
final class RuledOutFoods {
    private static final Cues ON_THE_SIDE = CueSets.named("on-the-side");
    private static final Cues OPTIONAL = CueSets.named("optional");

    private static final Pattern SANDWICHING = Pattern.compile("Sandwich (the|between|with|them)\\b");

    private final AdaptationRules book;
    private final EditedRecipe draft;
    private final AdaptationRequest wish;

    RuledOutFoods(AdaptationRules book, EditedRecipe draft, AdaptationRequest wish) {
        this.book = book;
        this.draft = draft;
        this.wish = wish;
    }

    void takeOut() {
        if (!wish.request().isConstrained()) {
            return;
        }
        // An edit may rewrite a later line, which is then met on the second round.
        for (int round = 0; round < 2 && (round == 0 || !draft.changes.isEmpty()); round++) {
            for (Line line : List.copyOf(draft.lines)) {
                Ruling ruling = draft.lines.contains(line) ? ruling(line) : Ruling.SHOWN;
                if (ruling.isMarked() && line.hasOneFood()) {
                    new Substitution(book, draft, wish, line).byLabel();
                } else if (!ruling.mayShow()) {
                    takeOut(line);
                }
            }
        }
        if (draft.lines.stream().allMatch(line -> ruling(line).mayShow())) {
            draft.editSteps(step -> mayShow(step) ? step : mended(step));
        }
    }

    /** What is still there. */
    List<Unmade> left() {
        List<String> words = draft.lines.stream()
                .filter(line -> !ruling(line).mayShow())
                .map(line -> offender(line.mentions()).orElseGet(line::name))
                .toList();
        if (words.isEmpty()) {
            words = draft.stepTexts().stream()
                    .filter(step -> !mayShow(step))
                    .map(step -> offender(draft.lexicon.mentions(step)).orElseGet(wish.request()::describeRules))
                    .toList();
        }
        return words.stream()
                .distinct()
                .map(each -> new Unmade(Unmade.Kind.FORBIDDEN_FOOD, each))
                .toList();
    }

    private Optional<String> offender(List<Mention> mentions) {
        return mentions.stream()
                .filter(mention -> isRuledOut(mention.ingredient()))
                .map(mention -> mention.text().toLowerCase(Locale.ROOT))
                .findFirst();
    }

    private void takeOut(Line line) {
        boolean ownFood =
                line.hasOneFood() && line.food().filter(this::isRuledOut).isPresent();
        if (ownFood
                && OPTIONAL.anywhereIn(draft.wording(line.text()))
                && draft.attempt(() -> Removal.remove(draft, line, 1))) {
            return;
        }
        if (ownFood) {
            new Substitution(book, draft, wish, line).anyWay();
            return;
        }
        // Of "ghee or oil" and "oil (or butter)", the other choice is enough.
        new RecipeMender(draft.lexicon)
                .swap(wish.request(), line.text())
                .filter(text -> namesNothingNew(text, line.mentions())
                        && !draft.lexicon.mentions(text).isEmpty()
                        && wish.guarding().ingredient(text).mayShow())
                .ifPresent(text -> {
                    offender(line.mentions()).ifPresent(food -> draft.changed("Left out the " + food, 1));
                    draft.rewrite(line, text);
                });
    }

    /** A step may name what the list does not: the dish itself, another choice, or something to serve it with. */
    private String mended(String step) {
        String plain = withPlainNames(step);
        if (mayShow(plain)) {
            return plain;
        }
        List<Mention> named = draft.lexicon.mentions(plain);
        String unaccompanied = new StepRemoval(draft, List.of(plain))
                .without(this::side)
                .map(List::getFirst)
                .orElse(plain);
        Optional<String> mended = new RecipeMender(draft.lexicon)
                .swapStep(wish.request(), unaccompanied, draft.title, draft.lineTexts())
                .filter(other -> namesNothingNew(other, named) && mayShow(other));
        mended.flatMap(_ -> offender(named)).ifPresent(food -> draft.changed("Left out the " + food, 1));
        return mended.orElse(plain);
    }

    /** A food that is ruled out, and only suggested beside the dish. */
    private Optional<FoodPhrase> side(StepClause clause) {
        return clause.wording().foods().stream()
                .filter(at -> Optional.ofNullable(clause.wording().at(at).ingredient())
                        .filter(this::isRuledOut)
                        .isPresent())
                .filter(_ -> ON_THE_SIDE.anywhereIn(clause.wording()))
                .map(at -> draft.phrase(clause, at))
                .findFirst();
    }

    /** "Pour over the kadhi" names a dish of yogurt, which this one no longer is. */
    private String withPlainNames(String step) {
        String text = step;
        for (Mention mention : draft.lexicon.mentions(step).reversed()) {
            Ingredient food = mention.ingredient();
            Optional<Line> labelled = draft.lines.stream()
                    .filter(line -> line.food().filter(Ingredient::isModified).isPresent()
                            && line.name().endsWith(" " + mention.text()))
                    .findFirst();
            if (isRuledOut(food)
                    && (labelled.isPresent()
                            || SANDWICHING
                                    .matcher(step)
                                    .region(mention.start(), step.length())
                                    .lookingAt())) {
                text = text.substring(0, mention.start())
                        + labelled.map(Line::name).orElse("Layer")
                        + text.substring(mention.end());
                continue;
            }
            boolean sauce = mention.text().endsWith(" sauce");
            boolean madeHere = food.kind() == Kind.DISH
                    || sauce
                    || draft.original.answer().title().toLowerCase(Locale.ROOT).contains(mention.text());
            if (madeHere
                    && isRuledOut(food)
                    && (sauce || step.startsWith("the ", mention.start() - 4))
                    && draft.gone.stream().anyMatch(gone -> sharesTheFault(food, gone))) {
                text = text.substring(0, mention.start())
                        + (sauce ? "thickened sauce" : "mixture")
                        + text.substring(mention.end());
            }
        }
        return text;
    }

    private static boolean sharesTheFault(Ingredient made, Ingredient gone) {
        return made.mayHold(gone)
                || made.allergens().stream().anyMatch(gone.allergens()::contains)
                || made.origins().stream().anyMatch(gone.origins()::contains);
    }

    private boolean namesNothingNew(String text, List<Mention> before) {
        var known = new ArrayList<>(before.stream().map(Mention::ingredient).toList());
        draft.lines.forEach(line -> line.food().ifPresent(known::add));
        return draft.lexicon.mentions(text).stream().allMatch(mention -> known.contains(mention.ingredient()));
    }

    private boolean isRuledOut(Ingredient food) {
        return wish.rules()
                        .beside(draft.lines.stream().flatMap(line -> line.food().stream()))
                        .forbid(food)
                || wish.rules().allergyAgainst(food);
    }

    private Ruling ruling(Line line) {
        return wish.guarding().ingredient(line.text(), draft.lineTexts().subList(0, draft.lines.indexOf(line)));
    }

    private boolean mayShow(String step) {
        return wish.guarding().step(step, draft.title, draft.lineTexts()).mayShow();
    }
}
