package dev.tadka.gen.plan;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** Takes turns in proportion to weights, evenly interleaved, so that any stretch of a plan has the mix of the whole. */
final class WeightedTurns<T> {
    private final List<T> choices;
    private final double[] weights;
    private final double[] credit;

    WeightedTurns(List<T> choices, ToDoubleFunction<T> weight) {
        this.choices = List.copyOf(choices);
        this.weights = choices.stream().mapToDouble(weight).toArray();
        this.credit = new double[weights.length];
    }

    T next() {
        int due = 0;
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            credit[i] += weights[i];
            total += weights[i];
            if (credit[i] > credit[due]) {
                due = i;
            }
        }
        credit[due] -= total;
        return choices.get(due);
    }
}
