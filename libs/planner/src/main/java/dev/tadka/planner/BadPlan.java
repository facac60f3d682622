package dev.tadka.planner;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A request that cannot be planned. Each fault is a field's path and a message that reads on from it. */
public final class BadPlan extends RuntimeException {
    private final Map<String, String> faults;

    BadPlan(Map<String, String> faults) {
        super(new TreeMap<>(faults)
                .entrySet().stream()
                        .map(fault -> fault.getKey() + ": " + fault.getValue())
                        .collect(Collectors.joining("; ")));
        this.faults = Map.copyOf(faults);
    }

    public Map<String, String> faults() {
        return faults;
    }
}
