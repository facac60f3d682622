package dev.tadka.gateway.cooking;

import dev.tadka.cookbook.Answer;
import dev.tadka.gateway.guard.LineReceiver;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Keeps the lines that have passed, for a caller whose tokens run out before the recipe is whole. */
final class RecipeSoFar implements LineReceiver {
    private final LineReceiver receiver;
    private final BooleanSupplier outOfTokens;
    private final List<String> ingredients = new ArrayList<>();
    private final List<String> unverified = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();
    private String title = "";

    RecipeSoFar(LineReceiver receiver, BooleanSupplier outOfTokens) {
        this.receiver = receiver;
        this.outOfTokens = outOfTokens;
    }

    @Override
    public void ingredient(String text, boolean doubtful) {
        ingredients.add(text);
        if (doubtful) {
            unverified.add(text);
        }
        receiver.ingredient(text, doubtful);
    }

    @Override
    public void title(String text) {
        title = text;
        receiver.title(text);
    }

    @Override
    public void step(String text) {
        steps.add(text);
        receiver.step(text);
    }

    /** The guard withdraws any recipe that it could not finish, but one that the caller's limit cut is still wanted. */
    @Override
    public void reset() {
        if (!outOfTokens.getAsBoolean()) {
            title = "";
            ingredients.clear();
            unverified.clear();
            steps.clear();
            receiver.reset();
        }
    }

    /** @param workingTitle stands in while the guard still holds the title back */
    Answer answer(String workingTitle) {
        return new Answer(title.isEmpty() ? workingTitle : title, ingredients, steps);
    }

    List<String> unverified() {
        return List.copyOf(unverified);
    }

    /** Without the headings of parts that were never reached. Each line keeps its line break, as the model wrote it. */
    static String markdown(Answer cut) {
        String whole = cut.markdown();
        if (cut.steps().isEmpty()) {
            whole = whole.substring(0, cut.ingredients().isEmpty() ? whole.indexOf("\n\n") : whole.lastIndexOf("\n\n"));
        }
        String text = cut.title().isEmpty() ? whole.substring("# ".length()).strip() : whole;
        return text.isEmpty() ? "" : text + "\n";
    }
}
