package dev.tadka.gateway.guard;

import dev.tadka.contract.gateway.Repair;
import dev.tadka.cookbook.Repetition;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.guarding.Ruling;
import dev.tadka.diet.request.CookRequest;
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

    private final Rulebook rulebook;
    private final RecipeChecker checker;
    private final Guarding guarding;
    private final CookRequest request;
    private final Foods foods;
    private final Sense sense;
    private final String spareTitle;
    private final Draft draft;
    private final Effort effort;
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
            Rulebook rulebook,
            Guarding guarding,
            CookRequest request,
            String spareTitle,
            Foods foods,
            Sense sense,
            Draft draft,
            Effort effort) {
        this.rulebook = rulebook;
        this.checker = rulebook.checker();
        this.guarding = guarding;
        this.request = request;
        this.foods = foods;
        this.sense = sense;
        this.spareTitle = spareTitle;
        this.draft = draft;
        this.effort = effort;
    }

    /** A forbidden word in the title would draw that food into the list, so it is mended before the list is written. */
    Move title(String written) {
        String title = written.length() > LONGEST_TITLE || Repetition.stutters(written) ? "" : withoutEcho(written);
        if (!title.isEmpty() && guarding.title(title).mayShow()) {
            draft.proposeTitle(title);
            return Move.READ_ON;
        }
        draft.proposeTitle(mended(title, request.wanted()));
        effort.note(Repair.Kind.RETITLED, written);
        return effort.canResume() ? Move.resume() : Move.READ_ON;
    }

    /** "Tomato Tomato Soup", but not "Gado Gado". */
    private String withoutEcho(String title) {
        return ECHO.matcher(title)
                .replaceAll(echo -> rulebook.lexicon().mentions(echo.group(1)).isEmpty() ? "$0" : "$1");
    }

    /** Under "For the filling:" the salt of the dough may be listed again. */
    void subheading() {
        listed.clear();
    }

    Move take(String written) {
        boolean readable = written.length() <= LONGEST_LINE && !Repetition.stutters(written);
        if (startedLine != null) {
            boolean finishedWell = readable
                    && foods.isWanted(written)
                    && Wording.words(written).size() > 1
                    && makesSense(written)
                    && guarding.ingredient(written).outcome() == Ruling.Outcome.SHOWN;
            if (finishedWell) {
                startedLine = written;
            }
            return close(false);
        }
        Optional<String> safe = readable ? madeSafe(written) : Optional.empty();
        if (safe.isEmpty()) {
            return rewritten(written) ? Move.rewrite() : withhold(written);
        }
        String line = safe.get();
        if (listed.contains(foods.identity(line))) {
            drop(written);
            // The steps are then written for the list as it stands, so the recipe lacks nothing.
            return ++repeated >= MOST_REPEATED ? close(false) : Move.READ_ON;
        }
        if (guarding.ingredient(line).isMarked() && !foods.isWanted(line) && rewritten(written)) {
            return Move.rewrite();
        }
        if (!makesSense(line)) {
            return mendSense(line);
        }
        if (draft.ingredients().size() >= rulebook.limits().ingredients()) {
            return new Move.Cut("more than " + rulebook.limits().ingredients() + " ingredients");
        }
        if (!line.equals(written)) {
            effort.note(Repair.Kind.SWAPPED, written);
            swappedIn.add(line);
            diverged = true;
        }
        repeated = 0;
        withheld = 0;
        add(line);
        return Move.READ_ON;
    }

    /** The model gets a second try. Then a wrong amount becomes the usual one, and any other line is left out. */
    private Move mendSense(String line) {
        if (rewritten(line)) {
            return Move.rewrite();
        }
        Optional<String> usual = foods.inUsualAmount(line)
                .filter(mended -> mayShow(mended) && makesSense(mended) && !listed.contains(foods.identity(mended)));
        if (usual.isEmpty() || draft.ingredients().size() >= rulebook.limits().ingredients()) {
            return withhold(line);
        }
        effort.note(Repair.Kind.SWAPPED, line);
        diverged = true;
        add(usual.get());
        return Move.READ_ON;
    }

    private boolean makesSense(String line) {
        return sense.allowsIngredient(line, draft.title(), draft.ingredients());
    }

    private Move withhold(String line) {
        drop(line);
        return ++withheld >= MOST_WITHHELD ? new Move.Cut("a run of ingredients was withheld") : Move.READ_ON;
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
    Move close(boolean modelIsAtSteps) {
        if (startedLine != null) {
            add(startedLine);
            startedLine = null;
        }
        if (draft.ingredients().isEmpty()) {
            return rewritten("") ? Move.rewrite() : new Move.Cut("no ingredients");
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
            effort.note(Repair.Kind.RETITLED, draft.title());
            diverged = true;
        }
        draft.closeList(title);
        // One call here, in place of one for each swap, has the steps written for the list that she was shown.
        return modelIsAtSteps && !(diverged && effort.canResume()) ? Move.READ_ON : Move.resume();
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

    private Move startLineFor(String wanted, boolean modelIsAtSteps) {
        Optional<String> line = Arrays.stream(wanted.split(" or "))
                .flatMap(name -> lineFor(name).stream())
                .findFirst();
        if (line.isEmpty() || !prompted.add(wanted)) {
            return new Move.Cut("no line could be shown for " + wanted);
        }
        effort.note(Repair.Kind.LISTED, wanted);
        diverged = true;
        startedLine = line.get();
        return effort.canResume() ? Move.resumeWith(startedLine.replace(AS_NEEDED, ",")) : close(modelIsAtSteps);
    }

    /** A line of the guard's own for a food, in a usual amount if one is known. */
    private Optional<String> lineFor(String food) {
        return Stream.concat(foods.usualAmount(food).stream(), Stream.of(Wording.capitalised(food) + AS_NEEDED))
                .filter(this::mayShow)
                .findFirst();
    }

    /** The title made true; failing that, one of the main ingredients; failing that, one that names no food. */
    private String mended(String title, List<String> ingredients) {
        return Stream.of(title.isEmpty() ? spareTitle : title, "")
                .map(candidate -> rulebook.mender().mendTitle(request, candidate, ingredients))
                .filter(candidate -> guarding.title(candidate).mayShow())
                .findFirst()
                .orElseGet(() -> rulebook.mender().mendTitle(request, "", List.of()));
    }

    private Optional<String> madeSafe(String line) {
        return mayShow(line)
                ? Optional.of(line)
                : rulebook.mender().swap(request, line).filter(this::mayShow);
    }

    private boolean mayShow(String line) {
        return guarding.ingredient(line, draft.ingredients()).mayShow();
    }

    /** Each place in the list gets one second try. */
    private boolean rewritten(String line) {
        int place = draft.ingredients().size();
        if (rewrittenAt == place || !effort.spendRewrite(line)) {
            return false;
        }
        rewrittenAt = place;
        return true;
    }

    private void drop(String line) {
        effort.note(Repair.Kind.DROPPED, line);
        diverged = true;
    }
}
