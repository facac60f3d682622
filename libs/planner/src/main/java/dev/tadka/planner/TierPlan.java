package dev.tadka.planner;

import java.util.List;
import java.util.Optional;

/**
 * One tier, sized for the target; or the storage that is there now, as {@code present} and as {@code tuned}.
 *
 * @param shortfalls the titles of the points that would still be problems on it, the largest first
 * @param figures costs are among them only where their prices were given
 */
public record TierPlan(
        String name,
        String title,
        String character,
        List<String> shortfalls,
        List<Quantity> figures,
        List<Quantity> inputs) {
    public Optional<Quantity> figure(String figureName) {
        return figures.stream()
                .filter(figure -> figure.name().equals(figureName))
                .findFirst();
    }

    double idleHours() {
        return figure("idleHours").orElseThrow().value();
    }

    /** With its idle GPUs, where those have a price. */
    Optional<Double> monthlyCost() {
        return figure("totalCost").or(() -> figure("monthlyCost")).map(Quantity::value);
    }
}
