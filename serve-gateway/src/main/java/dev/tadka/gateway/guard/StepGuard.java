package dev.tadka.gateway.guard;

import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.request.CookRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Guards the steps of one draft, and keeps them and its list in agreement. */
final class StepGuard {
    /** This many dropped steps mean that the model has nothing new to say. */
    private static final int MOST_DROPPED = 3;

    private static final int MOST_LISTED_LATE = 5;
    private static final double SAME_STEP = 0.7;
    private static final Pattern SERVES = Pattern.compile("(?i)(?:^|[.!,] |\\b(?:and|then) )(?:serve|enjoy)\\b");
    private static final Pattern WINDS_DOWN = Pattern.compile(
            "(?i)^(?:garnish|taste|season|adjust|let|allow|remove from|take off|turn off|transfer to a serving)\\b");

    private final Rulebook rulebook;
    private final RecipeChecker checker;
    private final CookRequest request;
    private final Foods foods;
    private final Draft draft;
    private final ListGuard list;
    private final Effort effort;
    /** Closing steps, kept back while something listed has yet to go in: it cannot be added after serving. */
    private final List<String> held = new ArrayList<>();

    private int rewrittenAt = -1;
    private int dropped;
    private int listedLate;
    /** The step to use if the model spoils the one that was started for it. */
    private @Nullable String startedStep;

    StepGuard(Rulebook rulebook, CookRequest request, Foods foods, Draft draft, ListGuard list, Effort effort) {
        this.rulebook = rulebook;
        this.checker = rulebook.checker();
        this.request = request;
        this.foods = foods;
        this.draft = draft;
        this.list = list;
        this.effort = effort;
    }

    Move take(String written, boolean whole) {
        String tidy = tidied(written, whole);
        if (startedStep != null) {
            String first = Wording.sentences(tidy).getFirst();
            if (finishesWell(first)) {
                startedStep = first;
            }
            return close();
        }
        Optional<String> safe = madeSafe(tidy).filter(this::fitsTheList);
        if (safe.isEmpty() && rewritten(written)) {
            release();
            return Move.rewrite();
        }
        String step = safe.orElseGet(() -> safeSentences(tidy));
        if (step.isEmpty() || allSteps().stream().anyMatch(earlier -> repeats(step, earlier))) {
            effort.note(Repair.Kind.DROPPED, written);
            return ++dropped >= MOST_DROPPED || SERVES.matcher(tidy).find() ? close() : Move.READ_ON;
        }
        if (!step.equals(written)) {
            effort.note(safe.isPresent() && !step.equals(tidy) ? Repair.Kind.SWAPPED : Repair.Kind.DROPPED, written);
        }
        return accept(step);
    }

    /** Ends the steps, after one more for whatever was listed and never used. */
    Move close() {
        if (startedStep != null) {
            draft.addStep(startedStep);
            startedStep = null;
        } else if (draft.steps().isEmpty()) {
            return rewritten("") ? Move.rewrite() : Move.STOP;
        } else if (!unused().isEmpty()) {
            List<String> unused = unused();
            String lead = "Add the " + Wording.listed(unused) + (unused.size() > 1 ? ", and" : " and");
            effort.note(Repair.Kind.USED, String.join(", ", unused));
            String plain = lead + " stir well.";
            if (passes(plain)) {
                startedStep = plain;
                return effort.canResume() ? Move.resumeWith(lead) : close();
            }
        }
        release();
        return Move.STOP;
    }

    private Move accept(String step) {
        for (String line : foods.unlisted(step, draft.ingredients(), draft.title())) {
            effort.note(Repair.Kind.LISTED, line);
            listedLate++;
            list.add(line);
        }
        boolean begun = !draft.steps().isEmpty();
        boolean serves = begun && SERVES.matcher(step).find();
        boolean closing = serves || (begun && WINDS_DOWN.matcher(step).find());
        held.add(step);
        if (!closing || unused().isEmpty()) {
            release();
        }
        return serves || allSteps().size() >= rulebook.limits().steps() ? close() : Move.READ_ON;
    }

    private void release() {
        held.forEach(draft::addStep);
        held.clear();
    }

    private boolean finishesWell(String step) {
        return passes(step)
                && step.endsWith(".")
                && !SERVES.matcher(step).find()
                && foods.unlisted(step, draft.ingredients(), draft.title()).isEmpty()
                && foods.unused(draft.ingredients(), with(allSteps(), step)).isEmpty();
    }

    /** Without the sentences that it repeats, and without one that was cut off. */
    private static String tidied(String step, boolean whole) {
        List<String> sentences = Wording.sentences(step);
        return sentences.stream()
                .limit(whole ? sentences.size() : sentences.size() - 1L)
                .filter(sentence -> !Wording.stutters(sentence))
                .distinct()
                .collect(Collectors.joining(" "));
    }

    private Optional<String> madeSafe(String step) {
        if (passes(step)) {
            return Optional.of(step).filter(text -> !text.isEmpty());
        }
        return rulebook.mender()
                .swapStep(request, step, draft.title(), draft.ingredients())
                .filter(this::passes);
    }

    private boolean passes(String step) {
        return checker.checkStep(request, step, draft.title(), draft.ingredients())
                .passes();
    }

    private String safeSentences(String step) {
        String kept = Wording.sentences(step).stream()
                .flatMap(sentence -> madeSafe(sentence).stream())
                .collect(Collectors.joining(" "));
        return madeSafe(kept).filter(this::fitsTheList).orElse("");
    }

    /** A few foods that the model forgot can be listed late; many mean that it has wandered into another dish. */
    private boolean fitsTheList(String step) {
        List<String> lines = foods.unlisted(step, draft.ingredients(), draft.title());
        return listedLate + lines.size() <= MOST_LISTED_LATE
                && lines.stream()
                        .allMatch(line -> checker.checkIngredient(request, line).passes());
    }

    private boolean repeats(String step, String earlier) {
        return Wording.overlap(step, earlier) >= SAME_STEP && foodsOf(earlier).containsAll(foodsOf(step));
    }

    private Set<String> foodsOf(String step) {
        return rulebook.lexicon().mentions(step).stream()
                .map(mention -> mention.ingredient().name())
                .collect(Collectors.toSet());
    }

    /** Each step gets one second try. */
    private boolean rewritten(String step) {
        int place = allSteps().size();
        if (rewrittenAt == place || !effort.spendRewrite(step)) {
            return false;
        }
        rewrittenAt = place;
        return true;
    }

    private List<String> unused() {
        return foods.unused(draft.ingredients(), allSteps());
    }

    private List<String> allSteps() {
        return Stream.concat(draft.steps().stream(), held.stream()).toList();
    }

    private static List<String> with(List<String> steps, String last) {
        return Stream.concat(steps.stream(), Stream.of(last)).toList();
    }
}
