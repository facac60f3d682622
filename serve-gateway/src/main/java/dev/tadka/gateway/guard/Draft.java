package dev.tadka.gateway.guard;

import dev.tadka.cookbook.Answer;
import java.util.ArrayList;
import java.util.List;

/** The lines that have passed. Adding one shows it, so the diner and the draft cannot disagree. */
final class Draft {
    private final Diner diner;
    private final List<String> ingredients = new ArrayList<>();
    private final List<String> unverified = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();
    private String title = "";
    private boolean listClosed;

    Draft(Diner diner) {
        this.diner = diner;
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

    void addIngredient(String line, boolean doubtful) {
        ingredients.add(line);
        if (doubtful) {
            unverified.add(line);
        }
        diner.ingredient(line, doubtful);
    }

    void closeList(String trueTitle) {
        title = trueTitle;
        listClosed = true;
        diner.title(title);
    }

    void addStep(String line) {
        steps.add(line);
        diner.step(line);
    }

    void withdraw() {
        if (!ingredients.isEmpty()) {
            diner.reset();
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
