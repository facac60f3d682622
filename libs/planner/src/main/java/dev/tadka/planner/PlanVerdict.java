package dev.tadka.planner;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The plan's answer.
 *
 * @param buy {@code nothing}, {@code drives} (of more endurance), a tier's name, or {@code undecided} when no price
 *     tells the tiers apart or none of them is enough
 */
public record PlanVerdict(String buy, String summary) {
    private static final String NOTHING = "nothing";
    private static final String UNDECIDED = "undecided";

    static PlanVerdict of(List<Point> points, TierPlan present, List<TierPlan> tiers) {
        Optional<Point> wear = points.stream()
                .filter(point ->
                        point.name().equals(UpkeepPoints.WEAR.name()) && point.standing() == PointStatus.PROBLEM)
                .findFirst();
        PlanVerdict verdict = present.shortfalls().isEmpty() ? noProblem(points) : choose(points, present, tiers);
        if (wear.isEmpty()) {
            return verdict;
        }
        return verdict.buy.equals(NOTHING)
                ? new PlanVerdict(
                        "drives",
                        "Faster storage would not pay, but the drives will wear out. "
                                + wear.get().finding())
                : new PlanVerdict(
                        verdict.buy, verdict.summary + " Choose drives of more endurance than the present ones.");
    }

    private static PlanVerdict noProblem(List<Point> points) {
        List<String> watch = points.stream()
                .filter(point -> point.standing() == PointStatus.TOLERABLE)
                .map(Point::title)
                .toList();
        return new PlanVerdict(
                NOTHING,
                "Storage is not your problem; buy nothing."
                        + (watch.isEmpty()
                                ? ""
                                : " It sets the pace of these, at a cost that can be borne: " + listed(watch) + "."));
    }

    private static PlanVerdict choose(List<Point> points, TierPlan present, List<TierPlan> tiers) {
        String problem = "Storage is the limit: " + listed(present.shortfalls()) + ". ";
        List<TierPlan> enough =
                tiers.stream().filter(tier -> tier.shortfalls().isEmpty()).toList();
        if (enough.isEmpty()) {
            return new PlanVerdict(
                    UNDECIDED,
                    problem + "No tier as described cures all of that. Give a vendor's figures, or ease the target.");
        }
        Optional<TierPlan> cheapest = enough.stream()
                .filter(tier -> cost(tier).isPresent())
                .min(Comparator.comparingDouble(tier -> cost(tier).orElseThrow().value()));
        if (cheapest.isEmpty()) {
            return new PlanVerdict(
                    UNDECIDED,
                    problem + "These would do: "
                            + listed(enough.stream().map(TierPlan::title).toList()) + ". Give their prices to choose.");
        }
        TierPlan best = cheapest.get();
        Quantity cost = cost(best).orElseThrow();
        Optional<Quantity> waiting = present.figure("totalCost");
        if (onlyGpuTimeIsLost(points, present)
                && waiting.isPresent()
                && waiting.get().value() <= cost.value()) {
            return new PlanVerdict(
                    NOTHING,
                    problem + "Still, buy nothing: idle GPUs cost " + waiting.get()
                            + " a month, and the cheapest cure, " + best.title() + ", " + cost + ".");
        }
        return new PlanVerdict(
                best.name(),
                problem + best.title() + " is the cheapest priced tier that cures it, at " + cost + " a month"
                        + waiting.map(idle -> " with its idle GPUs; idle GPUs cost " + idle + " now.")
                                .orElse("."));
    }

    /** Lost GPU time has a price and can be borne. A full disk, a missed window or a broken promise cannot. */
    private static boolean onlyGpuTimeIsLost(List<Point> points, TierPlan present) {
        return points.stream()
                .filter(point -> Set.of("checkpoints", "modelLoad", "kvCache").contains(point.name()))
                .map(Point::title)
                .collect(Collectors.toSet())
                .containsAll(present.shortfalls());
    }

    private static Optional<Quantity> cost(TierPlan tier) {
        return tier.figure("totalCost").or(() -> tier.figure("monthlyCost"));
    }

    private static String listed(List<String> titles) {
        return String.join("; ", titles);
    }
}
