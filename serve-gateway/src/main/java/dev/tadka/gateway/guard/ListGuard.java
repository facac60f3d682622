package dev.tadka.gateway.guard;

import dev.tadka.contract.gateway.Repair;
import dev.tadka.cookbook.Repetition;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.guarding.Ruling;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.text.English;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Guards the title and the ingredient list of one draft. */
final class ListGuard {
    private static final int LONGEST_LINE = 200;
    private static final int LONGEST_TITLE = 100;
    /** This many repeats in a row mean that the model has nothing new to list. */
    private static final int MOST_REPEATED = 5;
    /** This many withheld lines in a row mean that it is listing a dish that she cannot have. */
    private static final int MOST_WITHHELD = 3;

    private static final String AS_NEEDED = ", as needed";
    private static final Pattern ECHO = Pattern.compile("\\b(\\w+(?: \\w+){0,3}) \\1\\b");

    private final GuardRules guardRules;
    private final RecipeChecker checker;
    private final Guarding guarding;
    private final CookRequest request;
    private final FoodLines foods;
    private final Sense sense;
    private final String spareTitle;
    private final GuardedDraft draft;
    private final RepairBudget budget;
    private final Set<Object> listed = new HashSet<>();
    private final Set<String> prompted = new HashSet<>();
    private final Set<String> swappedIn = new HashSet<>();
    private int rewrittenAt = -1;
    private int repeated;
    private int withheld;
    /** Whether the model remembers writing something other than the draft. */
    private boolean diverged;
    /** The line to use if the model spoils the one that was started for it. */
    private @Nullable String startedLine;

    ListGuard(
            GuardRules guardRules,
            Guarding guarding,
            CookRequest request,
            String spareTitle,
            FoodLines foods,
            Sense sense,
            GuardedDraft draft,
            RepairBudget budget) {
        this.guardRules = guardRules;
        this.checker = guardRules.checker();
        this.guarding = guarding;
        this.request = request;
        this.foods = foods;
        this.sense = sense;
        this.spareTitle = spareTitle;
        this.draft = draft;
        this.budget = budget;
    }

    /** A forbidden word in the title would draw that food into the list, so it is mended before the list is written. */
    GuardAction title(String written) {
        String title = written.length() > LONGEST_TITLE || Repetition.stutters(written) ? "" : withoutEcho(written);
        if (!title.isEmpty() && guarding.title(title).mayShow()) {
            draft.proposeTitle(title);
            return GuardAction.READ_ON;
        }
        draft.proposeTitle(mended(title, request.wanted()));
        budget.note(Repair.Kind.RETITLED, written);
        return budget.canResume() ? GuardAction.resume() : GuardAction.READ_ON;
    }

    /** "Tomato Tomato Soup", but not "Gado Gado". */
    private String withoutEcho(String title) {
        return ECHO.matcher(title)
                .replaceAll(echo -> guardRules.lexicon().mentions(echo.group(1)).isEmpty() ? "$0" : "$1");
    }

    /** Under "For the filling:" the salt of the dough may be listed again. */
    void subheading() {
        listed.clear();
    }

    GuardAction take(String written) {
        boolean readable = written.length() <= LONGEST_LINE && !Repetition.stutters(written);
        if (startedLine != null) {
            boolean finishedWell = readable
                    && foods.isWanted(written)
                    && Wording.stemsWithoutNumbers(written).size() > 1
                    && makesSense(written)
                    && guarding.ingredient(written).outcome() == Ruling.Outcome.SHOWN;
            if (finishedWell) {
                startedLine = written;
            }
            return close(false);
        }
        Optional<String> safe = readable ? madeSafe(written) : Optional.empty();
        if (safe.isEmpty()) {
            return rewritten(written) ? GuardAction.rewrite() : withhold(written);
        }
        String line = safe.get();
        if (listed.contains(foods.identity(line))) {
            drop(written);
            // The steps are then written for the list as it stands, so the recipe lacks nothing.
            return ++repeated >= MOST_REPEATED ? close(false) : GuardAction.READ_ON;
        }
        if (guarding.ingredient(line).isMarked() && !foods.isWanted(line) && rewritten(written)) {
            return GuardAction.rewrite();
        }
        if (!makesSense(line)) {
            return mendSense(line);
        }
        if (draft.ingredients().size() >= guardRules.limits().ingredients()) {
            return new GuardAction.Cut("more than " + guardRules.limits().ingredients() + " ingredients");
        }
        if (!line.equals(written)) {
            budget.note(Repair.Kind.SWAPPED, written);
            swappedIn.add(line);
            diverged = true;
        }
        repeated = 0;
        withheld = 0;
        add(line);
        return GuardAction.READ_ON;
    }

    /** The model gets a second try. Then a wrong amount becomes the usual one, and any other line is left out. */
    private GuardAction mendSense(String line) {
        if (rewritten(line)) {
            return GuardAction.rewrite();
        }
        Optional<String> usual = foods.inUsualAmount(line)
                .filter(mended -> mayShow(mended) && makesSense(mended) && !listed.contains(foods.identity(mended)));
        if (usual.isEmpty() || draft.ingredients().size() >= guardRules.limits().ingredients()) {
            return withhold(line);
        }
        budget.note(Repair.Kind.SWAPPED, line);
        diverged = true;
        add(usual.get());
        return GuardAction.READ_ON;
    }

    private boolean makesSense(String line) {
        return sense.allowsIngredient(line, draft.title(), draft.ingredients());
    }

    private GuardAction withhold(String line) {
        drop(line);
        return ++withheld >= MOST_WITHHELD
                ? new GuardAction.Cut("a run of ingredients was withheld")
                : GuardAction.READ_ON;
    }

    /** Whether the model had ended its list, and was only asked to finish a line that the guard began. */
    boolean isEnding() {
        return startedLine != null;
    }

    /**
     * Ends the list once it has all that she asked for, and shows the title.
     *
     * @param modelIsAtSteps whether the model is about to write the steps of its own accord
     */
    GuardAction close(boolean modelIsAtSteps) {
        if (startedLine != null) {
            add(startedLine);
            startedLine = null;
        }
        if (draft.ingredients().isEmpty()) {
            return rewritten("") ? GuardAction.rewrite() : new GuardAction.Cut("no ingredients");
        }
        List<Violation> missing = checker.missing(request, draft.ingredients());
        if (!missing.isEmpty()) {
            return startLineFor(missing.getFirst().term(), modelIsAtSteps);
        }
        Optional<String> base = checker.lackingBases(request, draft.title(), draft.ingredients()).stream()
                .filter(food -> !prompted.contains(food) && lineFor(food).isPresent())
                .findFirst();
        if (base.isPresent()) {
            return startLineFor(base.get(), modelIsAtSteps);
        }
        String title = mended(draft.title(), draft.ingredients());
        if (!title.equals(draft.title())) {
            budget.note(Repair.Kind.RETITLED, draft.title());
            diverged = true;
        }
        draft.closeList(title);
        // One call here, in place of one for each swap, has the steps written for the list that she was shown.
        return modelIsAtSteps && !(diverged && budget.canResume()) ? GuardAction.READ_ON : GuardAction.resume();
    }

    /** The list without the lines that the guard swapped in. */
    List<String> asTheModelWroteIt() {
        return draft.ingredients().stream()
                .filter(line -> !swappedIn.contains(line))
                .toList();
    }

    void add(String line) {
        listed.add(foods.identity(line));
        draft.addIngredient(line);
    }

    private GuardAction startLineFor(String wanted, boolean modelIsAtSteps) {
        Optional<String> line = Arrays.stream(wanted.split(" or "))
                .flatMap(name -> lineFor(name).stream())
                .findFirst();
        if (line.isEmpty() || !prompted.add(wanted)) {
            return new GuardAction.Cut("no line could be shown for " + wanted);
        }
        budget.note(Repair.Kind.LISTED, wanted);
        diverged = true;
        startedLine = line.get();
        return budget.canResume() ? GuardAction.resumeWith(startedLine.replace(AS_NEEDED, ",")) : close(modelIsAtSteps);
    }

    /** A line of the guard's own for a food, in a usual amount if one is known. */
    private Optional<String> lineFor(String food) {
        return Stream.concat(foods.usualAmount(food).stream(), Stream.of(English.capitalised(food) + AS_NEEDED))
                .filter(this::mayShow)
                .findFirst();
    }

    /** The title made true; failing that, one of the main ingredients; failing that, one that names no food. */
    private String mended(String title, List<String> ingredients) {
        return Stream.of(title.isEmpty() ? spareTitle : title, "")
                .map(candidate -> guardRules.mender().mendTitle(request, candidate, ingredients))
                .filter(candidate -> guarding.title(candidate).mayShow())
                .findFirst()
                .orElseGet(() -> guardRules.mender().mendTitle(request, "", List.of()));
    }

    private Optional<String> madeSafe(String line) {
        return mayShow(line)
                ? Optional.of(line)
                : guardRules.mender().swap(request, line).filter(this::mayShow);
    }

    private boolean mayShow(String line) {
        return guarding.ingredient(line, draft.ingredients()).mayShow();
    }

    /** Each place in the list gets one second try. */
    private boolean rewritten(String line) {
        int place = draft.ingredients().size();
        if (rewrittenAt == place || !budget.spendRewrite(line)) {
            return false;
        }
        rewrittenAt = place;
        return true;
    }

    private void drop(String line) {
        budget.note(Repair.Kind.DROPPED, line);
        diverged = true;
    }
}
