package dev.tadka.bench;

/** A measured value beside the bound that it should keep. The name says the unit and the direction. */
public record Target(String name, double value, double target, boolean met) {
    public static Target atLeast(String name, double value, double target) {
        return new Target(name, value, target, value >= target);
    }

    public static Target atMost(String name, double value, double target) {
        return new Target(name, value, target, value <= target);
    }
}
