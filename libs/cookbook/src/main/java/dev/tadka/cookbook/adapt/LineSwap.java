package dev.tadka.cookbook.adapt;

import static dev.tadka.cookbook.adapt.Substitution.ITSELF;
import static dev.tadka.cookbook.adapt.Substitution.NOTHING;

import dev.tadka.cookbook.amount.Amount;
import dev.tadka.cookbook.amount.MeasuredLine;
import dev.tadka.cookbook.amount.Unit;
import dev.tadka.diet.reading.Token;
import dev.tadka.text.English;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Carries out one block of {@code substitutions.txt}: writes the new line, and makes the steps and the title follow. */
final class LineSwap {
    private static final int FEWEST_SPICES = 3;
    private static final Pattern WARMTH = Pattern.compile("(warm|cold|hot|chilled) ");

    private final AdaptationRules book;
    private final EditedRecipe draft;
    private final AdaptationRequest wish;
    private final Line line;

    LineSwap(AdaptationRules book, EditedRecipe draft, AdaptationRequest wish, Line line) {
        this.book = book;
        this.draft = draft;
        this.wish = wish;
        this.line = line;
    }

    boolean mixFromPlainSpices(Rule rule) {
        List<Line> spices = line.measured().amount().stream()
                .flatMap(amount -> rule.listed("mix").stream()
                        .map(pair -> pair.split(" by ", -1))
                        .map(sides -> amount.times(Double.parseDouble(sides[1])).text() + " " + sides[0]))
                .filter(text -> wish.allows(text, draft))
                .map(text -> Line.read(text + ", for the spice blend", line.place(), draft.lexicon))
                .toList();
        if (spices.size() < FEWEST_SPICES || draft.phrases(line).isEmpty()) {
            return false;
        }
        rename(rule, "spice blend", spices.getFirst());
        draft.lines.addAll(draft.lines.indexOf(line), spices);
        draft.lines.remove(line);
        line.food().ifPresent(draft.gone::add);
        String names = English.listed(spices.stream().map(Line::name).toList());
        draft.steps.addFirst(
                new EditedRecipe.Step("For the spice blend, stir together the " + names + ".", EditedRecipe.Step.NEW));
        draft.changed(English.capitalised(line.shortName()) + " became a blend of plain spices", 2);
        return true;
    }

    /** @param name the option, with the food's own name in the place of any "*" */
    boolean swap(Rule rule, String option, String name, int cost) {
        Optional<String> text = lineFor(rule, name, option.contains(ITSELF));
        if (text.isEmpty() || !wish.allows(text.get(), draft)) {
            return false;
        }
        List<Line> used = draft.namedIn(draft.stepTexts().stream());
        Predicate<Token> meaning = draft.meaning(line);
        rule.cues("skip").ifPresent(verbs -> {
            draft.setSteps(new StepRemoval(draft, draft.stepTexts()).withoutPreparing(meaning, verbs));
            draft.ways.removeIf(way -> new StepRemoval(draft, List.of(way.text()))
                    .withoutPreparing(meaning, verbs)
                    .getFirst()
                    .isEmpty());
        });
        if (rule.cues("skip").isPresent() && draft.phrases(line).isEmpty()) {
            return false;
        }
        if (rule.value("simmer").isPresent() && !new Doneness(draft, line, rule).putRight()) {
            return false;
        }
        var method = new MethodEdits(draft, rule);
        if (!method.cookLonger(line)
                || !rule.value("ready")
                        .map(step -> method.skipBoiling(line, step))
                        .orElse(true)) {
            return false;
        }
        boolean newAmount =
                !MeasuredLine.parse(text.get()).amount().equals(line.measured().amount());
        if (newAmount && !IngredientShares.dropAmount(draft, line)) {
            return false;
        }
        Line replacement = Line.read(text.get(), line.place(), draft.lexicon);
        Optional<Line> twin = draft.lines.stream()
                .filter(each -> !each.equals(line) && isTwin(each, replacement))
                .findFirst();
        String called = twin.map(Line::shortName)
                .orElse(rule.value("called")
                        .map(form -> form.replace(ITSELF, name))
                        .orElse(Inflection.everyday(name)));
        if (twin.isPresent()
                && rule.value("simmer").isPresent()
                && draft.attempt(() -> Removal.remove(draft, line, cost))) {
            // One stand-in is enough for a dish of two meats, but beans must also make up the bulk.
            if (twin.get().is("bean") && draft.lines.contains(twin.get())) {
                draft.rewrite(twin.get(), twin.get().scaledRoundly(2));
                draft.changed("Doubled the " + called, 0);
            }
            return true;
        }

        boolean retitled = !option.contains(ITSELF) && Title.swap(draft, line, name, rule);
        boolean twinFirst = twin.flatMap(each -> draft.clauses().stream()
                        .filter(clause -> clause.names(meaning.or(draft.meaning(each))))
                        .findFirst()
                        .filter(clause -> clause.names(draft.meaning(each))))
                .isPresent();
        twin.ifPresent(this::leaveSharedLists);
        boolean unnamed = rule.all("called").contains(NOTHING);
        if (unnamed && !Removal.fromSteps(draft, line)) {
            return false;
        }
        if (rule.value("called").filter("as before"::equals).isEmpty()) {
            rename(rule, called, replacement);
        }
        if (twin.isEmpty()) {
            draft.rewrite(line, text.get());
        } else if (!merge(replacement, twin.get(), twinFirst)) {
            return false;
        }
        draft.editSteps(step -> rule.reworded("everywhere", step));
        method.scaleOthers();
        for (String more : rule.listed("adds")) {
            Line added = Line.read(more, draft.lines.getLast().place(), draft.lexicon);
            draft.lines.add(added);
            if (!wish.allows(more, draft) || draft.phrases(added).isEmpty()) {
                return false;
            }
        }
        String title = draft.title;
        draft.title = rule.reworded("retitle", title);
        retitled |= !draft.title.equals(title);
        if (!option.contains(ITSELF)) {
            line.food().ifPresent(draft.gone::add);
        }
        if (!retitled
                && twin.isEmpty()
                && rule.cues("said").isEmpty()
                && !option.contains(ITSELF)
                && !replacement.is("oil", "butter", "ghee")
                && replacement.food().filter(wish::wants).isPresent()) {
            Title.mention(draft, name);
        }
        draft.changed(
                English.capitalised(line.shortName()) + " became " + (twin.isPresent() ? "more " + called : name),
                cost);
        return new Addition(book, draft, wish).addSteps(rule, replacement, name)
                && Removal.dropUnused(draft, used, name.startsWith("canned"));
    }

    private static boolean isTwin(Line listed, Line replacement) {
        boolean plainOils = List.of(listed, replacement).stream()
                .allMatch(each -> each.food()
                        .filter(food -> List.of("oil", "vegetable oil").contains(food.name()))
                        .isPresent());
        return plainOils
                || (listed.food().equals(replacement.food())
                        && listed.food().isPresent()
                        && !listed.is("spice", "herb"));
    }

    private Optional<String> lineFor(Rule rule, String name, boolean sameFood) {
        OptionalDouble grams = line.grams(draft.lexicon);
        Optional<String> template = rule.value("line");
        if (template.isPresent() && rule.value("for").isEmpty()) {
            return template.map(text -> text.replace(ITSELF, name));
        }
        if (template.isPresent()) {
            return grams.stream()
                    .mapToObj(weight -> Line.read(template.get().replace(ITSELF, name), 0, draft.lexicon)
                            .scaledRoundly(weight / rule.number("for", 1)))
                    .findFirst();
        }
        String preparation = rule.value("prepared")
                .map(text -> text.equals("-") ? "" : ", " + text)
                .orElse(
                        name.matches("(?!coconut).*oil")
                                ? line.preparation().replaceFirst(", (melted|softened)$", "")
                                : line.preparation());
        Matcher warmth = WARMTH.matcher(line.name());
        String food = (warmth.lookingAt() && rule.value("prepared").isEmpty() && !name.contains(warmth.group())
                        ? warmth.group()
                        : "")
                + name;
        Optional<Amount> amount = line.measured().amount();
        double times = rule.number("times", 1);
        if (amount.isEmpty()) {
            return Optional.of(name + preparation)
                    .filter(_ -> rule.value("simmer").isEmpty() && times == 1);
        }
        boolean counted = !amount.get().unit().measures()
                && !sameFood
                && rule.value("counted").isEmpty();
        boolean weighed = rule.value("weighed").isPresent()
                || (times != 1 && amount.get().unit().equals(Unit.GRAM));
        if ((counted || weighed) && grams.isPresent()) {
            double weight = grams.getAsDouble() * times;
            int step = weight < 100 ? 5 : weight < 300 || line.is("flour") ? 10 : 50;
            return Optional.of(Amount.of(Math.max(step, Math.rint(weight / step) * step), Unit.GRAM)
                            .text() + " " + food + preparation);
        }
        Amount other = amount.get().times(times);
        boolean one = other.unit().equals(Unit.EACH) && other.high() <= 1 && !sameFood;
        return Optional.of(other.text() + " " + (one ? Inflection.singular(food) : food) + preparation);
    }

    private void rename(Rule rule, String name, Line replacement) {
        // "The dal" and "the meat" may be as true of the new food as of the old.
        Predicate<Token> meaning = draft.meaning(line)
                .and(token -> token.ingredient() == null
                        || line.food().equals(Optional.of(token.ingredient()))
                        || !FoodClasses.isAny(token, "dal", "meat")
                        || !replacement.is(token.ingredient().name()));
        draft.editClauses(clause -> {
            List<FoodPhrase> phrases = draft.phrases(clause, line, meaning);
            String text = clause.text();
            for (FoodPhrase phrase : phrases.reversed()) {
                text = phrase.renamed(text, name);
            }
            return phrases.isEmpty() ? text : rule.reworded("reword", text);
        });
    }

    /** "Heat the oil and butter" must not become "heat the oil and oil". */
    private void leaveSharedLists(Line twin) {
        Predicate<Token> meaning = draft.meaning(line);
        Predicate<Token> other = draft.meaning(twin);
        draft.editClauses(clause -> draft.phrases(clause, line, meaning).stream()
                .filter(_ -> clause.names(other))
                .findFirst()
                .map(phrase -> phrase.isInList()
                        ? phrase.withoutItem(false)
                        : phrase.before().is("with") ? phrase.withoutPreposition() : clause.text())
                .orElse(clause.text()));
    }

    private boolean merge(Line replacement, Line twin, boolean twinFirst) {
        OptionalDouble extra = replacement.grams(draft.lexicon);
        OptionalDouble listed = twin.grams(draft.lexicon);
        if (extra.isEmpty() || listed.isEmpty()) {
            return false;
        }
        draft.lines.remove(line);
        boolean larger = extra.getAsDouble() > listed.getAsDouble()
                && twin.measured()
                        .amount()
                        .filter(each -> each.unit().measures())
                        .isPresent();
        double sum = extra.getAsDouble() + listed.getAsDouble();
        String text = larger
                ? twin.measured()
                        .with(replacement.measured().amount().orElseThrow().times(sum / extra.getAsDouble()))
                : twin.measured().scaled(sum / listed.getAsDouble());
        IngredientShares.shareOut(
                draft,
                draft.rewrite(twin, text),
                twinFirst && listed.getAsDouble() > 2 * extra.getAsDouble() ? "most of the " : "some of the ");
        return true;
    }
}
