package dev.tadka.gateway.guard;

import dev.tadka.cookbook.Answer;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds sense in anything, so that a test of the guard's other work can use a few bare lines. */
record AnySense(Map<String, String> usualLines) implements Sense {
    static final Sense KNOWING_NO_AMOUNT = new AnySense(Map.of());

    @Override
    public boolean allowsIngredient(String line, String title, List<String> earlier) {
        return true;
    }

    @Override
    public boolean allowsStep(String line, Answer soFar) {
        return true;
    }

    @Override
    public Optional<String> faultOf(Answer recipe) {
        return Optional.empty();
    }

    @Override
    public Optional<String> usualLine(String food) {
        return Optional.ofNullable(usualLines.get(food));
    }
}
