package dev.tadka.gateway.guard;

import dev.tadka.cookbook.Answer;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.guarding.Ruling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The lines that have passed. It is the only way to the receiver, and it gets its own ruling on each line that it is given,
 * whoever wrote it. A line that is withheld here spoils the draft, which then shows nothing more.
 */
final class GuardedDraft {
    private final Guarding guarding;
    private final LineReceiver receiver;
    private final List<String> ingredients = new ArrayList<>();
    private final List<String> unverified = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();
    private String title = "";
    private boolean listClosed;
    private @Nullable String spoiledBy;

    GuardedDraft(Guarding guarding, LineReceiver receiver) {
        this.guarding = guarding;
        this.receiver = receiver;
    }

    String title() {
        return title;
    }

    List<String> ingredients() {
        return List.copyOf(ingredients);
    }

    List<String> steps() {
        return List.copyOf(steps);
    }

    boolean listClosed() {
        return listClosed;
    }

    /** Holds a title back until the list bears it out. */
    void proposeTitle(String proposed) {
        title = proposed;
    }

    void addIngredient(String line) {
        Ruling ruling = guarding.ingredient(line, ingredients());
        if (admits(line, ruling)) {
            ingredients.add(line);
            if (ruling.isMarked()) {
                unverified.add(line);
            }
            receiver.ingredient(line, ruling.isMarked());
        }
    }

    void closeList(String trueTitle) {
        listClosed = true;
        if (admits(trueTitle, guarding.title(trueTitle))) {
            title = trueTitle;
            receiver.title(title);
        }
    }

    void addStep(String line) {
        if (admits(line, guarding.step(line, title, ingredients()))) {
            steps.add(line);
            receiver.step(line);
        }
    }

    /** The withheld line that spoiled the draft, if one did. */
    Optional<String> spoiledBy() {
        return Optional.ofNullable(spoiledBy);
    }

    private boolean admits(String line, Ruling ruling) {
        if (spoiledBy == null && !ruling.mayShow()) {
            spoiledBy = line;
        }
        return spoiledBy == null;
    }

    void withdraw() {
        if (!ingredients.isEmpty()) {
            receiver.reset();
        }
    }

    /** The draft as the model should remember writing it, up to where its next line begins. */
    String text() {
        if (title.isEmpty() && ingredients.isEmpty()) {
            return "";
        }
        String whole = new Answer(title, ingredients, steps).markdown();
        return (listClosed ? whole : whole.substring(0, whole.lastIndexOf("\n\n"))) + "\n";
    }

    /** The mark that the next line begins with. */
    String nextMark() {
        if (listClosed) {
            return (steps.size() + 1) + ".";
        }
        return title.isEmpty() && ingredients.isEmpty() ? "#" : "-";
    }

    GuardedRecipe recipe() {
        return new GuardedRecipe(new Answer(title, ingredients, steps), unverified);
    }
}
