package dev.tadka.bench;

import java.util.stream.DoubleStream;

/** Order statistics of measured values, by nearest rank. They are not a number when nothing was measured. */
public final class Quantiles {
    private final double[] sorted;

    public Quantiles(DoubleStream values) {
        this.sorted = values.sorted().toArray();
    }

    public double median() {
        return at(0.5);
    }

    public double at(double share) {
        return sorted.length == 0 ? Double.NaN : sorted[Math.max(0, (int) Math.ceil(share * sorted.length) - 1)];
    }
}
