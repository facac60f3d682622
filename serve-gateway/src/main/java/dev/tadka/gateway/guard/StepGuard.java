package dev.tadka.gateway.guard;

import dev.tadka.contract.gateway.Repair;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.Repetition;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.text.English;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Guards the steps of one draft, keeps them and its list in agreement, and tells a finished method from a cut one. */
final class StepGuard {
    /** This many steps in a row that add nothing mean that the model has nothing new to say. */
    private static final int MOST_IDLE = 3;

    private static final int MOST_WITHHELD = 3;
    /** Of a served dish. A small model can go on praising it without end. */
    private static final int MOST_REMARKS = 2;

    private static final int MOST_LISTED_LATE = 5;
    private static final double SAME_STEP = 0.7;

    private final GuardRules guardRules;
    private final Guarding guarding;
    private final CookRequest request;
    private final FoodLines foods;
    private final Sense sense;
    private final GuardedDraft draft;
    private final ListGuard list;
    private final RepairBudget budget;
    /** Closing steps, kept back while something listed has yet to go in: it cannot go into a set or served dish. */
    private final List<String> held = new ArrayList<>();

    private int rewrittenAt = -1;
    private int listedLate;
    /** Whether a step has served the dish, and none since has brought in more of the list. */
    private boolean served;

    private int remarks;
    private Gap gap = new Gap();
    /** The step to use if the model spoils the one that was started for it. */
    private @Nullable String startedStep;

    /** What the model has written since its last step that was taken. */
    private static final class Gap {
        int idle;
        int withheld;
        boolean looped;
        /** Whether a step that does some of the cooking was withheld. */
        boolean lostCooking;
        /** A lone repeat. Real methods have them ("Drain well."), so it is kept if a new step follows. */
        @Nullable
        String echo;
    }

    StepGuard(
            GuardRules guardRules,
            Guarding guarding,
            CookRequest request,
            FoodLines foods,
            Sense sense,
            GuardedDraft draft,
            ListGuard list,
            RepairBudget budget) {
        this.guardRules = guardRules;
        this.guarding = guarding;
        this.request = request;
        this.foods = foods;
        this.sense = sense;
        this.draft = draft;
        this.list = list;
        this.budget = budget;
    }

    GuardAction take(String written, boolean whole) {
        String tidy = tidied(written, whole);
        if (startedStep != null) {
            String first = LineQuality.sentences(tidy).getFirst();
            if (finishesWell(first)) {
                startedStep = first;
            }
            return close();
        }
        boolean afterword = served && (tidy.isEmpty() || StepCues.isRemark(tidy));
        if (tidy.isEmpty() && !whole) {
            return GuardAction.READ_ON;
        }
        if (afterword && remarks >= MOST_REMARKS) {
            return skip(written);
        }
        Optional<String> safe = madeSafe(tidy).filter(this::fitsTheDish);
        boolean cooks = !afterword && !StepCues.isRemark(tidy) && !StepCues.windsDown(tidy);
        if (safe.isEmpty() && !afterword && rewritten(written)) {
            gap.lostCooking |= cooks;
            return again();
        }
        String step = safe.orElseGet(() -> safeSentences(tidy));
        if (step.isEmpty()) {
            served |= !draft.steps().isEmpty() && StepCues.serves(tidy);
            return cooks ? withhold(written) : skip(written);
        }
        if (allSteps().stream().anyMatch(earlier -> repeats(step, earlier))) {
            if (gap.idle > 0 || gap.looped || served || repeats(step, allSteps().getLast())) {
                return skip(written);
            }
            gap.echo = step;
            gap.idle++;
            return GuardAction.READ_ON;
        }
        if (!step.equals(written)) {
            budget.note(safe.isPresent() && !step.equals(tidy) ? Repair.Kind.SWAPPED : Repair.Kind.DROPPED, written);
        }
        remarks = afterword ? remarks + 1 : 0;
        return accept(step);
    }

    /** The model has ended its steps of its own accord. */
    GuardAction end() {
        dropEcho();
        if (startedStep == null && gap.lostCooking && !(served && unused().isEmpty())) {
            return new GuardAction.Cut("its last steps were withheld");
        }
        if (startedStep == null && gap.looped && !isFinished() && !unused().isEmpty()) {
            return new GuardAction.Cut("it went round in circles before the dish was made");
        }
        return close();
    }

    /** The model only repeats itself. Unless it has finished the dish, it is asked once for another step. */
    GuardAction loop() {
        gap.looped = true;
        gap.idle = 0;
        dropEcho();
        return startedStep == null && !isFinished() && rewritten("") ? again() : end();
    }

    /**
     * Whether nothing is lost if the model writes no more.
     *
     * @param inNotes whether it has gone on to lines that are no steps
     */
    boolean isEnding(boolean inNotes) {
        return startedStep != null || ((inNotes || gap.idle > 0) && isFinished());
    }

    /** Before the model continues: it must remember all of its steps. */
    void showHeld() {
        held.forEach(draft::addStep);
        held.clear();
    }

    /** A model may forget a spice, but one that has served with most of its list unused has served only a part. */
    private boolean isFinished() {
        return served && unused().size() * 2 <= draft.ingredients().size();
    }

    private GuardAction again() {
        showHeld();
        return GuardAction.rewrite();
    }

    private void dropEcho() {
        if (gap.echo != null) {
            budget.note(Repair.Kind.DROPPED, gap.echo);
            gap.echo = null;
        }
    }

    private GuardAction skip(String written) {
        dropEcho();
        budget.note(Repair.Kind.DROPPED, written);
        return ++gap.idle >= MOST_IDLE ? loop() : GuardAction.READ_ON;
    }

    private GuardAction withhold(String written) {
        budget.note(Repair.Kind.DROPPED, written);
        gap.lostCooking = true;
        return ++gap.withheld >= MOST_WITHHELD ? end() : GuardAction.READ_ON;
    }

    /** Ends the steps, after one more for whatever was listed and never used. */
    private GuardAction close() {
        if (startedStep != null) {
            draft.addStep(startedStep);
            startedStep = null;
        } else if (draft.steps().isEmpty()) {
            return rewritten("") ? GuardAction.rewrite() : new GuardAction.Cut("no steps");
        } else if (!unused().isEmpty()) {
            List<String> unused = unused();
            if (!isOpenToMore()) {
                return new GuardAction.Cut("the dish was finished without " + English.listed(unused));
            }
            String lead = "Add the " + English.listed(unused) + (unused.size() > 1 ? ", and" : " and");
            budget.note(Repair.Kind.USED, String.join(", ", unused));
            String plain = lead + " stir well.";
            if (passes(plain)) {
                startedStep = plain;
                return budget.canResume() ? GuardAction.resumeWith(lead) : close();
            }
        }
        showHeld();
        return GuardAction.STOP;
    }

    /** Whether the steps that she was shown have left a mixture into which a food can still go. */
    private boolean isOpenToMore() {
        List<String> shown = draft.steps();
        return shown.stream().noneMatch(step -> StepCues.sets(step) || StepCues.serves(step))
                && shown.stream().anyMatch(step -> !foodsOf(step).isEmpty());
    }

    private GuardAction accept(String step) {
        if (gap.echo != null) {
            held.add(gap.echo);
        }
        gap = new Gap();
        if (allSteps().size() >= guardRules.limits().steps()) {
            return new GuardAction.Cut("more than " + guardRules.limits().steps() + " steps");
        }
        int unusedWhenServed = served ? unused().size() : 0;
        for (String line : foods.unlisted(step, draft.ingredients(), draft.title())) {
            budget.note(Repair.Kind.LISTED, line);
            listedLate++;
            list.add(line);
        }
        int unusedBefore = unused().size();
        boolean afterSetting = held.stream().anyMatch(StepCues::sets);
        boolean begun = !draft.steps().isEmpty();
        held.add(step);
        served = (begun && StepCues.serves(step)) || (served && unused().size() >= unusedWhenServed);
        boolean closing = served
                || (begun && (StepCues.windsDown(step) || StepCues.sets(step)))
                || (afterSetting && unused().size() >= unusedBefore);
        if (!closing || unused().isEmpty()) {
            showHeld();
        }
        return GuardAction.READ_ON;
    }

    private boolean finishesWell(String step) {
        return passes(step)
                && step.endsWith(".")
                && !StepCues.serves(step)
                && !StepCues.sets(step)
                && foods.unlisted(step, draft.ingredients(), draft.title()).isEmpty()
                && foods.unused(draft.ingredients(), with(allSteps(), step)).isEmpty();
    }

    /** Without the sentences that it repeats, and without one that was cut off. */
    private static String tidied(String step, boolean whole) {
        List<String> sentences = LineQuality.sentences(step);
        return sentences.stream()
                .limit(whole ? sentences.size() : sentences.size() - 1L)
                .filter(sentence -> !Repetition.stutters(sentence))
                .distinct()
                .collect(Collectors.joining(" "));
    }

    /** A model whose butter was swapped goes on to write of "the butter", which is then swapped in the same way. */
    private Optional<String> madeSafe(String step) {
        List<String> own = list.asTheModelWroteIt();
        if (own.size() == draft.ingredients().size() && passes(step)) {
            return Optional.of(step).filter(text -> !text.isEmpty());
        }
        return guardRules
                .mender()
                .swapStep(request, step, draft.title(), own)
                .filter(this::passes)
                .or(() -> Optional.of(step).filter(this::passes))
                .filter(text -> !text.isEmpty());
    }

    private boolean passes(String step) {
        return guarding.step(step, draft.title(), draft.ingredients()).mayShow();
    }

    private String safeSentences(String step) {
        String kept = LineQuality.sentences(step).stream()
                .flatMap(sentence -> madeSafe(sentence).stream())
                .collect(Collectors.joining(" "));
        return madeSafe(kept).filter(this::fitsTheDish).orElse("");
    }

    /** A repeat is let by, since it is judged apart: it may be a real method's, or the start of a loop. */
    private boolean fitsTheDish(String step) {
        List<String> listed = Stream.concat(
                        draft.ingredients().stream(), foods.unlisted(step, draft.ingredients(), draft.title()).stream())
                .toList();
        return fitsTheList(step)
                && (allSteps().stream().anyMatch(earlier -> repeats(step, earlier))
                        || sense.allowsStep(step, new Answer(draft.title(), listed, allSteps())));
    }

    /** A few foods that the model forgot can be listed late; many mean that it has wandered into another dish. */
    private boolean fitsTheList(String step) {
        List<String> lines = foods.unlisted(step, draft.ingredients(), draft.title());
        return listedLate + lines.size() <= MOST_LISTED_LATE
                && lines.stream().allMatch(line -> guarding.ingredient(line).mayShow());
    }

    private boolean repeats(String step, String earlier) {
        return LineQuality.overlap(step, earlier) >= SAME_STEP
                && !StepCues.isNextTurnOf(earlier, step)
                && foodsOf(earlier).containsAll(foodsOf(step));
    }

    private Set<String> foodsOf(String step) {
        return guardRules.lexicon().mentions(step).stream()
                .map(mention -> mention.ingredient().name())
                .collect(Collectors.toSet());
    }

    /** Each step gets one second try. */
    private boolean rewritten(String step) {
        int place = allSteps().size();
        if (rewrittenAt == place || !budget.spendRewrite(step)) {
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
