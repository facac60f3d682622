package dev.tadka.gateway.guard;

import dev.tadka.diet.check.Findings;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.request.CookRequest;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Guards the title and the ingredient list of one draft. */
final class ListGuard {
    private static final int LONGEST_LINE = 200;
    private static final int LONGEST_TITLE = 100;
    /** This many dropped lines mean that the model has nothing new to list. */
    private static final int MOST_DROPPED = 3;

    private static final Pattern ECHO = Pattern.compile("\\b(\\w+(?: \\w+){0,3}) \\1\\b");
    private static final Pattern PURPOSE = Pattern.compile("(?i)\\b(?:for|to) (?!taste).*");

    private final Rulebook rulebook;
    private final RecipeChecker checker;
    private final CookRequest request;
    private final Foods foods;
    private final Draft draft;
    private final Effort effort;
    private final Set<Object> listed = new HashSet<>();
    private final Set<String> prompted = new HashSet<>();
    private int rewrittenAt = -1;
    private int dropped;
    /** Whether the model remembers writing something other than the draft. */
    private boolean diverged;
    /** The line to use if the model spoils the one that was started for it. */
    private @Nullable String startedLine;

    ListGuard(Rulebook rulebook, CookRequest request, Foods foods, Draft draft, Effort effort) {
        this.rulebook = rulebook;
        this.checker = rulebook.checker();
        this.request = request;
        this.foods = foods;
        this.draft = draft;
        this.effort = effort;
    }

    /** A forbidden word in the title would draw that food into the list, so it is mended before the list is written. */
    Move title(String written) {
        String title = written.length() > LONGEST_TITLE || Wording.stutters(written) ? "" : withoutEcho(written);
        if (!title.isEmpty() && isAllowed(title)) {
            draft.proposeTitle(title);
            return Move.READ_ON;
        }
        draft.proposeTitle(rulebook.mender().mendTitle(request, title, request.wanted()));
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

    Move take(String written, boolean whole) {
        boolean readable = whole && written.length() <= LONGEST_LINE && !Wording.stutters(written);
        if (startedLine != null) {
            boolean finishedWell = readable
                    && foods.isWanted(written)
                    && Wording.words(written).size() > 1
                    && checker.checkIngredient(request, written).equals(Findings.NONE);
            if (finishedWell) {
                startedLine = written;
            }
            return close(false);
        }
        Optional<String> safe = readable ? madeSafe(written) : Optional.empty();
        if (safe.isEmpty()) {
            return rewritten(written) ? Move.rewrite() : drop(written);
        }
        String line = safe.get();
        if (listed.contains(identity(line))) {
            return drop(written);
        }
        if (rulebook.doubts(request, line) && !foods.isWanted(line) && rewritten(written)) {
            return Move.rewrite();
        }
        if (draft.ingredients().size() >= rulebook.limits().ingredients()) {
            effort.note(Repair.Kind.DROPPED, written);
            return close(false);
        }
        if (!line.equals(written)) {
            effort.note(Repair.Kind.SWAPPED, written);
            diverged = true;
        }
        add(line);
        return Move.READ_ON;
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
            return rewritten("") ? Move.rewrite() : Move.STOP;
        }
        List<Violation> missing = checker.missing(request, draft.ingredients());
        if (!missing.isEmpty()) {
            return startLineFor(missing.getFirst().term(), modelIsAtSteps);
        }
        Optional<String> base = checker.lackingBases(request, draft.title(), draft.ingredients()).stream()
                .filter(food -> !prompted.contains(food)
                        && checker.checkIngredient(request, food).passes())
                .findFirst();
        if (base.isPresent()) {
            return startLineFor(base.get(), modelIsAtSteps);
        }
        String title = rulebook.mender().mendTitle(request, draft.title(), draft.ingredients());
        if (!title.equals(draft.title())) {
            effort.note(Repair.Kind.RETITLED, draft.title());
            diverged = true;
        }
        draft.closeList(title);
        // One call here, in place of one for each swap, has the steps written for the list that she was shown.
        return modelIsAtSteps && !(diverged && effort.canResume()) ? Move.READ_ON : Move.resume();
    }

    void add(String line) {
        listed.add(identity(line));
        draft.addIngredient(line, rulebook.doubts(request, line));
    }

    private Move startLineFor(String wanted, boolean modelIsAtSteps) {
        Optional<String> choice = Arrays.stream(wanted.split(" or "))
                .filter(name -> checker.checkIngredient(request, name).passes())
                .findFirst();
        if (choice.isEmpty() || !prompted.add(wanted)) {
            return Move.STOP;
        }
        effort.note(Repair.Kind.LISTED, wanted);
        diverged = true;
        Optional<String> usual = foods.usualAmount(choice.get());
        String name = Wording.capitalised(choice.get());
        startedLine = usual.orElse(name + ", as needed");
        return effort.canResume() ? Move.resumeWith(usual.orElse(name + ",")) : close(modelIsAtSteps);
    }

    /** A title may name a forbidden food only as she herself would, as in "Vegan Butter Chicken". */
    private boolean isAllowed(String title) {
        return checker.checkTitle(request, title, request.wanted()).stream()
                .allMatch(
                        claim -> checker.checkIngredient(request, claim.term()).passes());
    }

    private Optional<String> madeSafe(String line) {
        if (checker.checkIngredient(request, line).passes()) {
            return Optional.of(line);
        }
        return rulebook.mender()
                .swap(request, line)
                .filter(swapped -> checker.checkIngredient(request, swapped).passes());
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

    private Move drop(String line) {
        effort.note(Repair.Kind.DROPPED, line);
        diverged = true;
        return ++dropped >= MOST_DROPPED ? close(false) : Move.READ_ON;
    }

    /** Equal for "1 cup chickpeas" and "1 can chickpeas, drained"; not for cumin seeds and ground cumin. */
    private Object identity(String line) {
        List<String> names = rulebook.lexicon().readIngredientLine(line).mentions().stream()
                .map(mention -> mention.ingredient().name())
                .toList();
        if (names.isEmpty()) {
            return Wording.words(line);
        }
        List<String> forms = Wording.forms(line.replaceAll("(?i)\\bfresh\\b", ""));
        String purpose = PURPOSE.matcher(line)
                .results()
                .map(found -> found.group())
                .findFirst()
                .orElse("");
        return List.of(names, forms, purpose);
    }
}
