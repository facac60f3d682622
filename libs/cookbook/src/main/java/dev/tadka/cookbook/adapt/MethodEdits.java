package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.adapt.EditedRecipe.Step;
import dev.tadka.cookbook.sense.Equipment;
import dev.tadka.diet.reading.Cues;
import dev.tadka.text.English;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The edits of a rule that reach beyond one food: other amounts, another time on the heat, or a whole new method. */
final class MethodEdits {
    private static final Cues WET_HEAT = CueSets.named("wet-heat");
    private static final Cues ON_THE_HEAT = CueSets.named("on-the-heat");
    private static final Pattern SLOT = Pattern.compile("\\{([^}]+)}");
    private static final Pattern SIMMER = Pattern.compile(
            "(?i)(?:simmer|cook)( the .+?)?(?:,| gently| partly| covered| uncovered| on \\w+ heat)* for \\d.*");
    private static final String REST = "{rest}";
    private static final int LONG_SIMMER = 12;
    private static final double MINUTES_A_WHISTLE = 3;
    private static final double UNDER_PRESSURE = 0.7;

    private final EditedRecipe draft;
    private final Rule rule;

    MethodEdits(EditedRecipe draft, Rule rule) {
        this.draft = draft;
        this.rule = rule;
    }

    /** Follows "scale", for the first line of each food. */
    void scaleOthers() {
        for (String pair : rule.listed("scale")) {
            String[] sides = pair.split(" by ", -1);
            first(sides[0]).ifPresent(line -> draft.rewrite(line, line.scaledRoundly(Double.parseDouble(sides[1]))));
        }
    }

    /** Follows "longer". False if no timed step boils the food. */
    boolean cookLonger(Line food) {
        if (rule.value("longer").isEmpty()) {
            return true;
        }
        List<StepClause> clauses = draft.clauses();
        boolean met = false;
        boolean inPot = false;
        for (int at = 0; at < clauses.size(); at++) {
            StepClause clause = clauses.get(at);
            boolean named = clause.names(draft.meaning(food));
            met |= named;
            inPot = (inPot || named || (met && clause.text().matches("\\w+ both .*")))
                    && !clause.text().matches("(?i)(soak|rinse|drain|tip out|toast)\\b.*");
            if (inPot && clause.does(WET_HEAT) && clause.time().isPresent()) {
                boolean pressure = Equipment.PRESSURE_COOKER.neededBy(clause.text());
                long minutes =
                        clause.minutes() + Math.round(rule.number("longer", 0) * (pressure ? UNDER_PRESSURE : 1));
                draft.editClause(
                        at,
                        clause.text()
                                .replaceFirst("\\d+(?: to \\d+)? minutes", minutes + " minutes")
                                .replaceFirst("\\([^)]*whistles?\\)", whistles(minutes)));
                draft.ways.clear();
                return minutes > 0;
            }
        }
        return false;
    }

    /** Follows "ready". False unless the method opens with steps that only boil this food. */
    boolean skipBoiling(Line food, String instead) {
        int count = 0;
        while (count < draft.steps.size() && isOnlyFor(food, draft.steps.get(count))) {
            count++;
        }
        if (count == 0) {
            return false;
        }
        draft.steps.subList(0, count).clear();
        draft.steps.addFirst(new Step(instead, Step.NEW));
        draft.ways.clear();
        return true;
    }

    private boolean isOnlyFor(Line food, Step step) {
        List<Line> named = draft.namedIn(Stream.of(step.text()));
        return named.contains(food) && named.stream().allMatch(line -> line.equals(food) || line.is("water"));
    }

    /** Follows "simmer becomes". False unless one long simmer cooks the whole pot. */
    boolean replaceSimmer(String template) {
        List<StepClause> clauses = draft.clauses();
        int at = IntStream.range(0, clauses.size())
                .filter(each -> clauses.get(each).does(WET_HEAT))
                .boxed()
                .max(Comparator.comparingLong(each -> clauses.get(each).minutes()))
                .orElse(-1);
        if (at < 0 || clauses.get(at).minutes() < LONG_SIMMER) {
            return false;
        }
        StepClause simmer = clauses.get(at);
        List<StepClause> later = clauses.subList(at + 1, clauses.size());
        List<Line> inPot = draft.namedIn(clauses.subList(0, at + 1).stream().map(StepClause::text));
        Matcher parts = SIMMER.matcher(simmer.text());
        boolean meatComesLater =
                draft.namedIn(later.stream().map(StepClause::text).filter(text -> text.startsWith("Add "))).stream()
                        .anyMatch(line -> line.is("meat"));
        if (!parts.matches()
                || (meatComesLater && rule.value("wet").isEmpty())
                || later.stream().anyMatch(clause -> clause.text().matches("(?i)drain\\b.*"))
                || inPot.stream().anyMatch(MethodEdits::needsAnOpenBoil)
                || draft.lines.stream().anyMatch(line -> line.is("meat") && !inPot.contains(line))
                || (rule.value("wet").isPresent() && inPot.stream().noneMatch(line -> line.is("water", "stock")))) {
            return false;
        }
        long minutes = rule.minutesInsteadOf(simmer.minutes());
        String sign = simmer.sign();
        String text = (parts.group(1) == null ? "" : "bring" + parts.group(1) + " to the boil, then ")
                + template.replace("MINUTES", minutes + " minutes " + whistles(minutes))
                        .replace("UNTIL", sign.isEmpty() ? "until tender" : sign)
                + (later.stream().anyMatch(clause -> clause.does(ON_THE_HEAT))
                        ? rule.value("to go on").map(words -> ", " + words).orElse("")
                        : "");
        draft.editClause(at, text);
        draft.editSteps(step -> step.replace(", cover and " + text, " and " + text)
                .replaceFirst(
                        "(?i)\\b(?:partly )?cover(?: tightly| partly)?(?: and|,) " + Pattern.quote(text),
                        Matcher.quoteReplacement(text))
                .replaceFirst(
                        "(?<=^|\\. )" + Pattern.quote(text), Matcher.quoteReplacement(English.capitalised(text))));
        draft.ways.clear();
        return true;
    }

    /** Pasta would turn to paste, and a slow cooker does not boil dried beans hard enough to make them safe. */
    private static boolean needsAnOpenBoil(Line line) {
        return line.is("pasta", "noodle")
                || (line.is("bean", "chickpea", "black-eyed pea")
                        && !line.is("green bean")
                        && !line.text().matches(".*\\b(cooked|canned|tinned)\\b.*"));
    }

    /** Follows "step": each slot takes the listed foods of its kinds that no earlier slot took. */
    boolean writeAnew() {
        if (rule.value("water for rice").isPresent() && !measureWater()) {
            return false;
        }
        var left = new ArrayList<>(draft.lines);
        var steps = new ArrayList<String>();
        for (String template : rule.all("step")) {
            String step = SLOT.matcher(template)
                    .replaceAll(slot -> Matcher.quoteReplacement(
                            slot.group().equals(REST)
                                    ? REST
                                    : named(take(left, slot.group(1).split(", ")))));
            if (!step.contains("{}")) {
                steps.add(step);
            } else if (SLOT.matcher(template).results().count() > 1) {
                return false;
            }
        }
        if (left.isEmpty()) {
            return false;
        }
        draft.steps.clear();
        draft.ways.clear();
        steps.forEach(step -> draft.steps.add(new Step(step.replace(REST, named(left)), Step.NEW)));
        return true;
    }

    private List<Line> take(List<Line> left, String... foods) {
        List<Line> taken = left.stream()
                .filter(line -> List.of(foods).stream()
                        .anyMatch(food -> line.is(draft.lexicon.require(food).name())))
                .toList();
        left.removeAll(taken);
        return taken;
    }

    private static String named(List<Line> lines) {
        return lines.isEmpty()
                ? "{}"
                : English.listed(lines.stream()
                        .map(line -> line.is("rice") ? "rice" : line.shortName())
                        .distinct()
                        .toList());
    }

    private boolean measureWater() {
        Optional<String> water = first("rice")
                .flatMap(rice -> rice.measured().amount())
                .map(amount -> amount.times(rule.number("water for rice", 1)).text() + " water");
        draft.lines.removeIf(line -> line.is("water"));
        water.ifPresent(
                text -> draft.lines.add(Line.read(text, draft.lines.getLast().place(), draft.lexicon)));
        return water.isPresent();
    }

    private Optional<Line> first(String food) {
        return draft.lines.stream().filter(line -> line.is(food)).findFirst();
    }

    private static String whistles(long minutes) {
        long count = Math.max(1, Math.round(minutes / MINUTES_A_WHISTLE));
        return "(" + count + (count == 1 ? " whistle)" : " whistles)");
    }
}
