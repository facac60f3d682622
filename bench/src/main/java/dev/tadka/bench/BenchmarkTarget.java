package dev.tadka.bench;

/** A measured value beside the bound that it should keep. The name says the unit and the direction. */
public record BenchmarkTarget(String name, double value, double target, boolean met) {
    public static BenchmarkTarget atLeast(String name, double value, double target) {
        return new BenchmarkTarget(name, value, target, value >= target);
    }

    public static BenchmarkTarget atMost(String name, double value, double target) {
        return new BenchmarkTarget(name, value, target, value <= target);
    }
}
