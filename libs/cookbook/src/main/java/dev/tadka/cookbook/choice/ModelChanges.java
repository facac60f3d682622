package dev.tadka.cookbook.choice;

import dev.tadka.cookbook.Answer;
import dev.tadka.diet.check.Agreement;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Says what a model changed by comparing its recipe with the one that it was shown, never by taking its word. */
public final class ModelChanges {
    private ModelChanges() {}

    public static List<String> between(Answer shown, Answer written, Lexicon lexicon) {
        var agreement = new Agreement(lexicon);
        Map<Object, String> before = new LinkedHashMap<>();
        shown.ingredients().forEach(line -> before.putIfAbsent(agreement.identity(line), line));
        var changes = new ArrayList<String>();
        for (String line : written.ingredients()) {
            String old = before.remove(agreement.identity(line));
            if (!shown.ingredients().contains(line)) {
                changes.add(old == null ? "Added " + line : "Changed " + old + " to " + line);
            }
        }
        before.values().forEach(line -> changes.add("Left out " + line));
        if (!shown.steps().equals(written.steps())) {
            changes.add("Rewrote some of the steps");
        }
        return changes;
    }
}
