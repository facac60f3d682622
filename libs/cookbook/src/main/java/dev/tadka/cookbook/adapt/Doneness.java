package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.sense.Equipment;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Puts the times and the signs of doneness right for what takes the place of meat or fish. */
final class Doneness {
    private static final Cues MEAT_DONENESS = CueSets.named("meat-doneness");
    private static final Cues MEAT_ONLY = CueSets.named("meat-only");
    private static final Cues RESTING = CueSets.named("resting");
    private static final Cues DRY_HEAT = CueSets.named("dry-heat");
    private static final Cues OVEN_HEAT = CueSets.named("oven-heat");
    private static final Cues WET_HEAT = CueSets.named("wet-heat");
    private static final Cues TENDER = CueSets.named("tender");
    private static final Pattern OF_MEAT = Pattern.compile(
            "(the (?:fillets|steaks|thighs|breasts|drumsticks))|,? breaking (?:it |them )?up(?: any)?(?: lumps)?"
                    + "|,? skin(?:[ -]side)? (?:up|down)| in (?:its|their) (?:own )?juices| across the grain");
    private static final int MARINATING = 30;
    private static final int FRYING = 5;
    private static final int QUICK = 10;
    private static final int BAKING = 15;
    /** Potatoes, rice and the like are done in this many minutes. */
    private static final int SLOW_FOODS = 25;

    private final EditedRecipe draft;
    private final Line meat;
    private final Predicate<Token> isMeat;
    private final int simmer;
    private final int pressure;
    private final double water;
    /** True where the substitute is raw meat or fish itself, whose time is set and not only cut. */
    private final boolean raw;

    private boolean slowFoodInPot;
    private boolean cookedThrough;
    private long minutesSaved;

    Doneness(EditedRecipe draft, Line meat, Rule rule) {
        this.draft = draft;
        this.meat = meat;
        this.isMeat = draft.meaning(meat);
        this.simmer = (int) rule.number("simmer", 0);
        this.pressure = (int) rule.number("pressure", rule.value("raw").isPresent() ? 8 : 2);
        this.water = rule.number("water", 0.5);
        this.raw = rule.value("raw").isPresent();
    }

    /** False if raw meat would go in with no step that is sure to cook it. */
    boolean putRight() {
        int first = 0;
        List<String> steps = new ArrayList<>(draft.stepTexts());
        while (first < steps.size() && draft.clauses(steps.get(first)).stream().noneMatch(each -> each.names(isMeat))) {
            first++;
        }
        steps.subList(first, steps.size()).replaceAll(this::step);
        boolean sure = cookedThrough;
        long saved = minutesSaved;
        draft.setSteps(steps);
        draft.ways.removeIf(way ->
                raw || List.of(Equipment.PRESSURE_COOKER, Equipment.SLOW_COOKER).contains(way.equipment()));
        draft.ways.replaceAll(way -> way.saying(step(way.text())));
        if (saved >= SLOW_FOODS && !draft.has("rice", "pasta", "dal")) {
            // Much of the water was there to boil away.
            List.copyOf(draft.lines).stream()
                    .filter(line -> line.is("water")
                            && line.grams(draft.lexicon).orElse(0) > 300
                            && draft.phrases(line).size() == 1)
                    .forEach(line -> draft.rewrite(line, line.measured().scaled(water)));
        }
        return first < steps.size() && (sure || !raw);
    }

    private String step(String text) {
        var clauses = new ArrayList<>(draft.clauses(text));
        boolean aboutMeat = false;
        for (int at = 0; at < clauses.size(); at++) {
            StepClause clause = clauses.get(at);
            boolean named = !draft.phrases(clause, meat, isMeat).isEmpty();
            boolean judged = MEAT_DONENESS.anywhereIn(clause.wording());
            slowFoodInPot |= clause.foods().stream()
                    .anyMatch(food -> FoodClasses.isAny(
                            clause.wording().at(food), "potato", "rice", "dal", "carrot", "pasta", "eggplant"));
            boolean heats = clause.does(DRY_HEAT) || clause.does(WET_HEAT);
            boolean ownFood = clause.foods().stream()
                    .map(clause.wording()::at)
                    .anyMatch(food -> !FoodClasses.isFat(food) && !FoodClasses.isAny(food, "water"));
            boolean otherFood = heats && ownFood;
            // Nothing but the meat needed so long.
            boolean longCooking =
                    heats && !ownFood && clause.minutes() > SLOW_FOODS && !draft.has("dal", "bean", "chickpea");
            aboutMeat = named
                    || judged
                    || longCooking
                    || (aboutMeat && !otherFood)
                    || (clause.does(WET_HEAT)
                            && clause.foods().isEmpty()
                            && TENDER.anywhereIn(clause.wording())
                            && !slowFoodInPot);
            if (MEAT_ONLY.startAt(clause.wording(), clause.verb())
                    && clause.foods().size() <= (named ? 1 : 0)
                    && !raw) {
                StepClause.drop(clauses, at);
                if (named && at < clauses.size()) {
                    clauses.set(at, withObject(clauses.get(at), clause));
                }
                at--;
            } else if (aboutMeat) {
                clauses.set(
                        at,
                        clause.saying(
                                retimed(
                                        clause,
                                        judged
                                                || clause.wording().foods().stream()
                                                        .anyMatch(food -> food > clause.until()
                                                                && isMeat.test(clause.wording()
                                                                        .at(food)))),
                                draft.lexicon));
            }
        }
        return raw
                ? StepClause.join(clauses)
                : OF_MEAT.matcher(StepClause.join(clauses))
                        .replaceAll(words -> words.group(1) == null ? "" : "the pieces");
    }

    /** "Slash the chicken and rub with the salt" must still say what is rubbed. */
    private StepClause withObject(StepClause next, StepClause dropped) {
        if (!next.hasVerb()
                || next.names(isMeat)
                || next.wording().at(next.afterVerb()).is("the")) {
            return next;
        }
        int end = next.wording().at(next.afterVerb() - 1).end();
        String object =
                " the " + draft.phrases(dropped, meat, isMeat).getFirst().words();
        return next.saying(
                next.text().substring(0, end)
                        + object
                        + next.text().substring(end).replaceFirst("^ (it|them)\\b", ""),
                draft.lexicon);
    }

    /** @param judged whether the clause ends when the meat is done */
    private String retimed(StepClause clause, boolean judged) {
        if (clause.does(RESTING)) {
            return clause.minutes() > MARINATING
                    ? clause.retimed(MARINATING + " minutes", "")
                            .replace("at least ", "")
                            .replaceFirst(",? or overnight", "")
                    : clause.text();
        }
        boolean tender = judged
                || TENDER.within(
                        clause.wording(), clause.until(), clause.wording().size());
        if (Equipment.PRESSURE_COOKER.neededBy(clause.text())) {
            cookedThrough |= raw && clause.minutes() >= 8;
            return slowFoodInPot && clause.minutes() <= 8
                    ? signed(clause, judged, "")
                    : clause.retimed(pressure + " minutes", "").replaceFirst(" ?\\([^)]*whistles?\\)", "");
        }
        if (clause.does(OVEN_HEAT)
                || clause.does(DRY_HEAT)
                || Equipment.GRILL.neededBy(clause.text())
                || clause.text().contains("grill pan")) {
            boolean sides = clause.text().matches(".*\\b(a|each|per) side.*");
            int most = clause.does(OVEN_HEAT)
                    ? (slowFoodInPot ? Integer.MAX_VALUE : BAKING)
                    : sides ? FRYING / 2 + 1 : clause.does(DRY_HEAT) ? FRYING : FRYING + 3;
            if (raw) {
                // Prawns and fish are done in the gravy, and only toughen if they are fried for a chicken's time first.
                return simmer < QUICK && clause.minutes() > 1 && !slowFoodInPot
                        ? clause.retimed("1 minute", "")
                        : clause.text();
            }
            return capped(clause, most, judged || clause.minutes() > 2L * most, "until golden");
        }
        if (!clause.does(WET_HEAT) || clause.time().isEmpty()) {
            return signed(clause, judged, raw ? "until cooked through" : "");
        }
        if (raw && (tender || clause.minutes() >= simmer)) {
            cookedThrough = true;
            int minutes = slowFoodInPot ? (int) Math.max(simmer, Math.min(clause.minutes(), SLOW_FOODS)) : simmer;
            minutesSaved += clause.minutes() - minutes;
            return clause.retimed(minutes + " minutes", "until cooked through");
        }
        boolean allTender = slowFoodInPot && clause.minutes() >= 8;
        return raw
                ? clause.text()
                : capped(
                        clause,
                        slowFoodInPot ? SLOW_FOODS : simmer,
                        judged || (tender && !slowFoodInPot),
                        allTender ? "until everything is tender" : "");
    }

    private String capped(StepClause clause, int most, boolean judged, String sign) {
        if (clause.minutes() <= most) {
            return signed(clause, judged, sign);
        }
        minutesSaved += clause.minutes() - most;
        return clause.retimed(most + " minutes", judged ? sign : clause.sign());
    }

    private static String signed(StepClause clause, boolean judged, String sign) {
        boolean hasSign = clause.until() < clause.wording().size();
        return judged && hasSign ? clause.withoutUntil() + (sign.isEmpty() ? "" : ", " + sign) : clause.text();
    }
}
