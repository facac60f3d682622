package dev.tadka.planner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The figures that a plan starts from. What a run did not measure keeps its preset or assumed value. */
public final class Baseline {
    private final String source;
    private final TrainingMethod method;
    private final Map<String, Quantity> known = new HashMap<>();
    private final List<String> notes = new ArrayList<>();

    /** @param source where the figures come from, for people */
    public Baseline(String source, TrainingMethod method) {
        this.source = source;
        this.method = method;
    }

    /** The full fine-tune is the one that strained that build's storage. */
    public static Baseline preset() {
        return new Baseline("the " + PlanRequest.PRESET + " preset", TrainingMethod.FULL);
    }

    /** Leaves out a value that the input cannot take, such as the rate of a phase that moved nothing. */
    public Baseline set(String path, double value, Basis basis) {
        Input input = Inputs.at(path).orElseThrow(() -> new IllegalArgumentException("There is no input " + path));
        if (input.allows(value)) {
            known.put(path, input.at(value, basis));
        }
        return this;
    }

    /** Adds a sentence that a reader of the plan needs, such as what was not measured and how to measure it. */
    public Baseline note(String note) {
        notes.add(note);
        return this;
    }

    String source() {
        return source;
    }

    TrainingMethod method() {
        return method;
    }

    Map<String, Quantity> known() {
        return Map.copyOf(known);
    }

    List<String> notes() {
        return List.copyOf(notes);
    }
}
