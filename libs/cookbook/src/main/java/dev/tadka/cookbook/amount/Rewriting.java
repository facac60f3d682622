package dev.tadka.cookbook.amount;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A text in which some amounts give way to others, while the foods that they count follow in number. */
final class Rewriting {
    private record Edit(int end, String replacement) {}

    private final String text;
    private final Map<Integer, Edit> edits = new TreeMap<>();

    Rewriting(String text) {
        this.text = text;
    }

    /** Returns the new amount as it is written. */
    String replace(WrittenAmount written, Amount amount) {
        boolean counted = written.unit().equals(Unit.EACH);
        boolean counts = amount.unit().equals(Unit.EACH);
        Optional<CountedFood> food = counted || counts ? CountedFood.in(text, written.end()) : Optional.empty();
        Rounding rounded =
                written.rounded(amount, food.filter(CountedFood::isWhole).isPresent());
        boolean many = !counts || rounded.isMany();
        if (counted != counts || many != (written.amount().high() > 1)) {
            food.ifPresent(noun -> put(noun.start(), noun.end(), noun.inflected(many)));
        }
        String replacement = written.rewritten(rounded);
        if (written.start() == written.end()) {
            replacement += " ×";
            put(written.start(), written.end(), replacement + " ");
        } else {
            put(written.start(), written.end(), replacement);
        }
        return replacement;
    }

    void put(int start, int end, String replacement) {
        edits.put(start, new Edit(end, replacement));
    }

    String result() {
        var result = new StringBuilder();
        int done = 0;
        for (Map.Entry<Integer, Edit> edit : edits.entrySet()) {
            if (edit.getKey() >= done) {
                result.append(text, done, edit.getKey()).append(edit.getValue().replacement());
                done = edit.getValue().end();
            }
        }
        return result.append(text, done, text.length()).toString();
    }
}
