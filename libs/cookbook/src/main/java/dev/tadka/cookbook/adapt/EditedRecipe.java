package dev.tadka.cookbook.adapt;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A recipe while it is being changed. One thread uses it. */
final class EditedRecipe {
    private static final Cues GROUP_WORD = CueSets.named("group-word");
    private static final int MOST_MENTIONS = 6;

    final Lexicon lexicon;
    final Recipe original;
    final List<Line> lines = new ArrayList<>();
    final List<Step> steps = new ArrayList<>();
    final List<EquipmentVariant> ways = new ArrayList<>();
    final List<String> changes = new ArrayList<>();
    /** The foods that have left the list, of which no note may go on speaking. */
    final List<Ingredient> gone = new ArrayList<>();

    String title;
    int cost;

    private final Map<String, List<StepClause>> clauses = new HashMap<>();

    /** @param place its index in the original, or {@link #NEW} */
    record Step(String text, int place) {
        static final int NEW = -1;
    }

    EditedRecipe(Recipe recipe, Lexicon lexicon) {
        this.lexicon = lexicon;
        this.original = recipe;
        this.title = recipe.answer().title();
        recipe.answer().ingredients().forEach(line -> lines.add(Line.read(line, lines.size(), lexicon)));
        recipe.answer().steps().forEach(step -> steps.add(new Step(step, steps.size())));
        recipe.details()
                .notes()
                .forEach(note -> EquipmentVariant.read(note, steps.size()).ifPresent(ways::add));
    }

    /** Runs an edit, and undoes all of it if it says that it failed. */
    boolean attempt(BooleanSupplier edit) {
        List<Runnable> undo = List.of(saved(lines), saved(steps), saved(ways), saved(changes), saved(gone));
        String oldTitle = title;
        int oldCost = cost;
        if (edit.getAsBoolean() && !steps.isEmpty() && !lines.isEmpty()) {
            return true;
        }
        undo.forEach(Runnable::run);
        title = oldTitle;
        cost = oldCost;
        return false;
    }

    private static <T> Runnable saved(List<T> list) {
        List<T> old = List.copyOf(list);
        return () -> {
            list.clear();
            list.addAll(old);
        };
    }

    void changed(String sentence, int distance) {
        if (!changes.contains(sentence)) {
            changes.add(sentence);
            cost += distance;
        }
    }

    List<String> lineTexts() {
        return lines.stream().map(Line::text).toList();
    }

    List<String> stepTexts() {
        return steps.stream().map(Step::text).toList();
    }

    Line rewrite(Line line, String text) {
        Line other = Line.read(text, line.place(), lexicon);
        lines.set(lines.indexOf(line), other);
        return other;
    }

    Optional<Line> lineOf(Ingredient food) {
        return lines.stream()
                .filter(line -> line.food().equals(Optional.of(food)))
                .findFirst();
    }

    boolean has(String... families) {
        return lines.stream().anyMatch(line -> line.is(families));
    }

    /** The food that a line of this name would give. */
    Optional<Ingredient> foodOf(String name) {
        return Line.read(name, 0, lexicon).food();
    }

    Wording wording(String text) {
        return Wording.of(text, lexicon.mentions(text));
    }

    List<StepClause> clauses(String step) {
        return clauses.computeIfAbsent(step, text -> List.copyOf(StepClause.split(wording(text), lexicon)));
    }

    /** Every clause of the method, in order. */
    List<StepClause> clauses() {
        return steps.stream().flatMap(step -> clauses(step.text()).stream()).toList();
    }

    /** Gives each step a new text. One that is empty is dropped. */
    void setSteps(List<String> texts) {
        List<Step> edited = IntStream.range(0, texts.size())
                .mapToObj(at -> new Step(texts.get(at), steps.get(at).place()))
                .filter(step -> !step.text().isBlank())
                .toList();
        steps.clear();
        steps.addAll(edited);
    }

    /** Edits the steps, and the text of each other way alike. */
    void editSteps(UnaryOperator<String> edit) {
        setSteps(stepTexts().stream().map(edit).toList());
        ways.replaceAll(way -> way.saying(edit.apply(way.text())));
    }

    /** @param edit gives a clause's new text */
    void editClauses(Function<StepClause, String> edit) {
        editSteps(step -> {
            List<StepClause> old = clauses(step);
            List<StepClause> edited = old.stream()
                    .map(clause -> edited(clause, edit.apply(clause)))
                    .toList();
            return edited.equals(old) ? step : StepClause.join(edited);
        });
    }

    /** Edits one clause of the method, known by its index in {@link #clauses()}. */
    void editClause(int index, String text) {
        int first = 0;
        for (int at = 0; at < steps.size(); at++) {
            var own = new ArrayList<>(clauses(steps.get(at).text()));
            if (index >= first && index < first + own.size()) {
                own.set(index - first, edited(own.get(index - first), text));
                steps.set(at, new Step(StepClause.join(own), steps.get(at).place()));
                return;
            }
            first += own.size();
        }
    }

    private StepClause edited(StepClause clause, String text) {
        return text.equals(clause.text()) ? clause : clause.saying(text, lexicon);
    }

    /** Whether a word of a step means this line: "the flour" may be the plain flour, and "the meat" the lamb. */
    Predicate<Token> meaning(Line line) {
        List<Line> listed = List.copyOf(lines);
        return token -> {
            Ingredient named = token.ingredient();
            if (named == null || line.food().isEmpty()) {
                return false;
            }
            if (line.food().get().equals(named)) {
                return listed.stream()
                        .noneMatch(other -> other.food().equals(line.food())
                                && other.words().contains(token.word())
                                && !line.words().contains(token.word()));
            }
            return isKin(token, named, line)
                    && listed.stream()
                            .filter(other -> !other.equals(line))
                            .noneMatch(other -> isKin(token, named, other)
                                    || other.mentions().stream()
                                            .anyMatch(each -> each.ingredient().equals(named)));
        };
    }

    private static boolean isKin(Token token, Ingredient named, Line line) {
        Ingredient food = line.food().orElse(null);
        if (food == null) {
            return false;
        }
        if (named.kind() != Kind.FOOD && !GROUP_WORD.startAt(Wording.plain(token.word()), 0)) {
            return false;
        }
        boolean related = food.isA(named) && FoodClasses.isProduct(food.name()) == FoodClasses.isProduct(named.name());
        return related
                || (named.isA(food) && FoodClasses.isAny(named, "egg"))
                || line.head().orElseThrow().text().toLowerCase(Locale.ROOT).endsWith(" " + token.word());
    }

    /** The places in a clause that name a line's food. */
    List<FoodPhrase> phrases(StepClause clause, Line line, Predicate<Token> meaning) {
        var phrases = new ArrayList<FoodPhrase>();
        for (int at : clause.wording().foods()) {
            if ((phrases.isEmpty() || at >= phrases.getLast().to())
                    && meaning.test(clause.wording().at(at))) {
                FoodPhrase phrase = FoodPhrase.at(clause, at, line.words(), lexicon);
                if (!isOtherForm(phrase, line)) {
                    phrases.add(phrase);
                }
            }
        }
        return phrases.stream().limit(MOST_MENTIONS).toList();
    }

    /** To the lexicon "cumin seeds" and "ground cumin" are one food, and a list may have both. */
    private boolean isOtherForm(FoodPhrase phrase, Line line) {
        return lines.stream()
                .filter(other ->
                        other.food().equals(line.food()) && !other.name().equals(line.name()))
                .anyMatch(other ->
                        phrase.words().equals(other.name()) && !phrase.words().equals(line.name()));
    }

    /** Every place where the method names a line's food. */
    List<FoodPhrase> phrases(Line line) {
        Predicate<Token> meaning = meaning(line);
        return clauses().stream()
                .flatMap(clause -> phrases(clause, line, meaning).stream())
                .toList();
    }

    /** The lines that these texts name. */
    List<Line> namedIn(Stream<String> texts) {
        List<Token> tokens = texts.flatMap(text -> clauses(text).stream())
                .flatMap(clause -> clause.wording().foods().stream().map(clause.wording()::at))
                .toList();
        return lines.stream()
                .filter(line -> tokens.stream().anyMatch(meaning(line)))
                .toList();
    }

    FoodPhrase phrase(StepClause clause, int food) {
        Token token = clause.wording().at(food);
        Set<String> own = lines.stream()
                .filter(line -> line.food().equals(Optional.ofNullable(token.ingredient())))
                .findFirst()
                .map(Line::words)
                .orElse(Set.of());
        return FoodPhrase.at(clause, food, own, lexicon);
    }
}
