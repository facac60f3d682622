package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.adapt.EditedRecipe.Step;
import dev.tadka.cookbook.amount.MeasuredLine;
import dev.tadka.cookbook.sense.CookingTime;
import dev.tadka.cookbook.sense.Equipment;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.reading.Cues;
import dev.tadka.text.English;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Adds a food whose way into a dish is known, by {@code additions.txt}. */
final class Addition {
    private static final Cues PUTTING_IN = CueSets.named("putting-in");
    private static final Cues ON_THE_HEAT = CueSets.named("on-the-heat");
    private static final Cues TAKING_OUT = CueSets.named("taking-out");
    private static final Cues FRYING = CueSets.named("frying");
    private static final Cues SERVING = CueSets.named("serving");
    private static final Cues SIFTING = CueSets.named("sifting");
    private static final String FAT = "FAT";
    private static final double TABLE_SERVINGS = 4;
    private static final int LONGEST_OVERCOOKING = 25;
    private static final int LONG_SOAK_HOURS = 2;
    private static final int PRESSURE_SPEED = 3;

    private final AdaptationRules book;
    private final EditedRecipe draft;
    private final AdaptationRequest wish;

    Addition(AdaptationRules book, EditedRecipe draft, AdaptationRequest wish) {
        this.book = book;
        this.draft = draft;
        this.wish = wish;
    }

    /** @param asked whether she asked for it, so that the title should tell of it */
    boolean add(Ingredient food, boolean asked) {
        DishSigns signs = book.signs(draft, null);
        for (Rule rule : book.additions()) {
            Optional<String> name = rule.options().stream()
                    .filter(option -> draft.foodOf(option)
                            .filter(each -> AdaptationRequest.meets(each, food))
                            .isPresent())
                    .findFirst();
            if (name.isPresent()
                    && rule.cues("said").map(wish::says).orElse(true)
                    && signs.allow(rule)
                    && draft.attempt(() -> add(rule, name.get(), asked))) {
                return true;
            }
        }
        return false;
    }

    private boolean add(Rule rule, String name, boolean asked) {
        Integer servings = draft.original.servings();
        double batch = servings == null
                        || Math.abs(servings - TABLE_SERVINGS) <= 1
                        || rule.value("whole batch").isPresent()
                ? 1
                : servings / TABLE_SERVINGS;
        String text = MeasuredLine.parse(rule.value("line").orElseThrow().replace("*", name))
                .scaled(batch);
        if (!wish.allows(text, draft)) {
            return false;
        }
        Line line = Line.read(text, 0, draft.lexicon);
        String called = rule.value("called").orElse(Inflection.everyday(name));
        Optional<FoodPhrase> company = rule.value("cooks").isPresent() ? lastWithTime(rule) : beside(rule);
        if (company.isEmpty()
                && (rule.value("cooks").isPresent() || rule.value("beside").isPresent())) {
            return false;
        }
        company.ifPresent(phrase -> join(phrase, called));
        int cost = (int) rule.number("cost", 3);
        int at = cost > 1 ? Math.min(1, draft.lines.size()) : draft.lines.size();
        draft.lines.add(
                at, new Line(text, line.mentions(), draft.lines.get(at - 1).place()));
        if (asked && cost > 1) {
            Title.mention(draft, called);
        }
        draft.changed("Added " + called, cost);
        return addSteps(rule, line, called);
    }

    /** Adds a rule's first and last steps. False if one fries and the dish has no fat to fry in. */
    boolean addSteps(Rule rule, Line own, String name) {
        Optional<Line> fat = draft.lines.stream()
                .filter(line -> line.is("oil", "ghee", "butter", "margarine")
                        && !draft.phrases(line).isEmpty())
                .min(Comparator.comparingInt(line -> line.is("oil") ? 0 : 1));
        if (!rule.all("method").isEmpty()) {
            List<String> others = draft.lines.stream()
                    .filter(line -> !line.text().equals(own.text()) && !fat.equals(Optional.of(line)))
                    .map(Line::shortName)
                    .toList();
            draft.steps.clear();
            draft.ways.clear();
            rule.all("method")
                    .forEach(step -> draft.steps.add(new Step(
                            step.replace("OTHERS", English.listed(others))
                                    .replace(FAT, fat.map(Line::shortName).orElse("")),
                            Step.NEW)));
            return fat.isPresent()
                    && !others.isEmpty()
                    && draft.lines.stream().noneMatch(line -> line.is("meat", "seafood"));
        }
        for (String first : rule.all("first")) {
            if (first.contains(FAT) && fat.isEmpty()) {
                return false;
            }
            String text = first.replace("*", name)
                    .replace(FAT, fat.map(Line::shortName).orElse(""));
            draft.steps.add(afterSoaking(), new Step(text, Step.NEW));
            fat.filter(_ -> first.contains(FAT))
                    .ifPresent(line -> IngredientShares.shareOut(draft, line, "a little of the "));
        }
        for (String last : rule.all("last")) {
            partFromServing();
            String opening = last.substring(0, Math.max(0, last.indexOf('*')));
            Step end = draft.steps.getLast();
            if (end.place() == Step.NEW && last.endsWith("*.") && end.text().startsWith(opening)) {
                draft.steps.set(
                        draft.steps.size() - 1,
                        new Step(
                                end.text().replace(" and ", ", ").replaceFirst("\\.$", " and " + name + "."),
                                Step.NEW));
                continue;
            }
            boolean served =
                    draft.clauses(draft.steps.getLast().text()).getFirst().does(SERVING);
            draft.steps.add(draft.steps.size() - (served ? 1 : 0), new Step(last.replace("*", name), Step.NEW));
        }
        return true;
    }

    /** Nothing is fried on the evening before. */
    private int afterSoaking() {
        return (int) draft.stepTexts().stream()
                .limit(draft.steps.size() - 1L)
                .takeWhile(step ->
                        CookingTime.ofSteps(List.of(step)).toHours() >= LONG_SOAK_HOURS && step.startsWith("Soak"))
                .count();
    }

    /** Gives a closing "Serve warm." a step of its own, so that another can go before it. */
    private void partFromServing() {
        Step last = draft.steps.getLast();
        List<StepClause> clauses = draft.clauses(last.text());
        for (int at = 1; at < clauses.size(); at++) {
            if (clauses.get(at).startsSentence() && clauses.get(at).does(SERVING)) {
                draft.steps.set(
                        draft.steps.size() - 1, new Step(StepClause.join(clauses.subList(0, at)), last.place()));
                draft.steps.add(new Step(StepClause.join(clauses.subList(at, clauses.size())), Step.NEW));
                return;
            }
        }
    }

    /** Puts a name into a list of the method, and into the same list of each other way. */
    private void join(FoodPhrase company, String name) {
        Ingredient neighbour = company.clause().wording().at(company.food()).ingredient();
        int place = draft.steps.stream()
                .filter(step -> draft.clauses(step.text()).contains(company.clause()))
                .findFirst()
                .orElseThrow()
                .place();
        draft.editClause(draft.clauses().indexOf(company.clause()), company.withItem(name));
        draft.ways.replaceAll(
                way -> way.steps().contains(place) ? way.saying(joined(way.text(), neighbour, name)) : way);
    }

    private String joined(String step, @Nullable Ingredient neighbour, String name) {
        for (StepClause clause : draft.clauses(step)) {
            for (int at : clause.foods()) {
                if (Objects.equals(neighbour, clause.wording().at(at).ingredient())) {
                    String edited = draft.phrase(clause, at).withItem(name);
                    return step.replace(clause.text(), edited);
                }
            }
        }
        return step;
    }

    /** The first use of the first of these foods that the dish has. */
    private Optional<FoodPhrase> beside(Rule rule) {
        boolean fried = rule.value("in the pan").isPresent();
        Predicate<FoodPhrase> takesCompany =
                phrase -> phrase.food() < phrase.clause().until()
                        && (phrase.isObjectOfVerb()
                                || phrase.isInList()
                                || phrase.before().is("with"))
                        && !phrase.clause().does(SIFTING)
                        && (!fried
                                || phrase.clause().does(PUTTING_IN)
                                || phrase.clause().does(FRYING));
        List<StepClause> clauses = draft.clauses();
        return rule.listed("beside").stream()
                .flatMap(family -> draft.lines.stream().filter(line -> line.is(family)))
                .flatMap(line ->
                        draft.phrases(line).stream().filter(takesCompany).limit(1))
                .min(Comparator.comparingInt(phrase -> fried ? clauses.indexOf(phrase.clause()) : 0));
    }

    /** The last time that food goes into the pan with this many minutes of cooking still to come. */
    private Optional<FoodPhrase> lastWithTime(Rule rule) {
        double minutes = rule.number("cooks", 0);
        // What has been cooked by itself would fall apart in a long simmer.
        double most = rule.value("first").isPresent() ? minutes + LONGEST_OVERCOOKING : Double.MAX_VALUE;
        long toCome = 0;
        for (StepClause clause : draft.clauses().reversed()) {
            if (clause.does(SIFTING) && draft.has("pasta", "noodle")) {
                // The pasta has a pot of its own.
                continue;
            }
            if (TAKING_OUT.anywhereIn(clause.wording())) {
                break;
            }
            if (clause.does(ON_THE_HEAT) || clause.does(PUTTING_IN)) {
                toCome += clause.minutes() * (Equipment.PRESSURE_COOKER.neededBy(clause.text()) ? PRESSURE_SPEED : 1);
            }
            if (toCome >= minutes && clause.does(PUTTING_IN) && !clause.foods().isEmpty()) {
                FoodPhrase first = draft.phrase(clause, clause.foods().getFirst());
                if (first.isObjectOfVerb() || first.isInList()) {
                    return toCome <= most ? Optional.of(first) : Optional.empty();
                }
            }
        }
        return Optional.empty();
    }
}
