package dev.tadka.planner;

import static dev.tadka.planner.PlanVerdict.NOTHING;
import static dev.tadka.planner.PlanVerdict.UNDECIDED;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Chooses among the rows of a plan's table, by the very figures that the table shows.
 *
 * @param rows the present storage, the same tuned, and then each tier
 * @param worthAQuote the idle GPU hours a month beyond which "buy nothing" needs a price to stand on
 */
record StorageChoice(List<Point> points, List<TierPlan> rows, double worthAQuote) {

    /** Lost GPU time has a price and can be borne. A full disk, a missed window or a broken promise cannot. */
    private static final Set<String> BEARABLE = Set.of(
            CheckpointPoints.INTERVAL.title(),
            ServingPoints.LOAD.title(),
            ServingPoints.KV_CACHE.title(),
            TrainingReadPoints.DATA.title());

    PlanVerdict verdict() {
        boolean gpusArePriced = present().monthlyCost().isPresent();
        List<TierPlan> enough = rows.stream()
                .filter(row -> gpusArePriced
                        ? BEARABLE.containsAll(row.shortfalls())
                        : row.shortfalls().isEmpty())
                .toList();
        if (enough.isEmpty()) {
            return new PlanVerdict(
                    UNDECIDED,
                    cause() + "No tier as described cures all of that. Give a vendor's figures, or ease the target.");
        }
        Optional<TierPlan> cheapest = enough.stream()
                .filter(row -> isOwned(row) || row.monthlyCost().isPresent())
                .min(Comparator.comparingDouble(row -> row.monthlyCost().orElse(0.0)));
        TierPlan best = cheapest.orElse(null);
        if (best == null) {
            return new PlanVerdict(
                    UNDECIDED, cause() + "These would do: " + titles(enough) + ". Give their prices to choose.");
        }
        boolean weighed = gpusArePriced
                && enough.stream()
                        .anyMatch(row -> !isOwned(row) && row.monthlyCost().isPresent());
        List<TierPlan> worthAsking = enough.stream()
                .filter(row -> !isOwned(row) && !weighed && isOwned(best))
                .filter(row -> best.idleHours() - row.idleHours() > worthAQuote
                        || (row.shortfalls().isEmpty() && !best.shortfalls().isEmpty()))
                .toList();
        return worthAsking.isEmpty() ? chosen(best) : unpriced(best, worthAsking);
    }

    private PlanVerdict chosen(TierPlan best) {
        String against = best.figure("totalCost")
                .map(cost -> " With its idle GPUs that costs " + cost + " a month"
                        + present()
                                .figure("totalCost")
                                .map(now -> ", and idle GPUs cost " + now + " now.")
                                .orElse("."))
                .or(() -> best.figure("monthlyCost").map(cost -> " That costs " + cost + " a month."))
                .orElse("");
        if (best.equals(present())) {
            return new PlanVerdict(
                    NOTHING,
                    present().shortfalls().isEmpty()
                            ? "Storage is not your problem; buy nothing." + tolerable()
                            : cause() + "Still, buy nothing: idle GPUs cost "
                                    + present().figure("totalCost").orElseThrow()
                                    + " a month, and every priced cure costs more.");
        }
        return new PlanVerdict(
                best.name(),
                cause()
                        + (isOwned(best)
                                ? "Tune what is there: put more writes in flight, and keep weights and data on each node's own drive."
                                : best.title() + " is the cheapest priced choice.")
                        + against);
    }

    private PlanVerdict unpriced(TierPlan best, List<TierPlan> better) {
        double saved = best.idleHours()
                - better.stream().mapToDouble(TierPlan::idleHours).min().orElseThrow();
        String worth = present()
                .figure("totalCost")
                .map(cost -> ", worth "
                        + QuantityUnit.MONEY.format(
                                saved * cost.value() / present().idleHours()))
                .orElse("");
        return new PlanVerdict(
                UNDECIDED,
                cause()
                        + "These would save up to %s GPU hours a month%s: %s. Give their prices%s to choose."
                                .formatted(
                                        QuantityUnit.NUMBER.format(saved),
                                        worth,
                                        titles(better),
                                        worth.isEmpty() ? ", and that of a GPU hour," : ""));
    }

    /** Names the largest cause, and then the others. */
    private String cause() {
        List<String> shortfalls = present().shortfalls();
        if (shortfalls.isEmpty()) {
            Point largest = points.stream()
                    .filter(point -> BEARABLE.contains(point.title()))
                    .max(Comparator.comparingDouble(Point::load))
                    .orElseThrow();
            return "The target is met, but storage idles GPUs for %s hours a month, most of all in: %s. "
                    .formatted(QuantityUnit.NUMBER.format(present().idleHours()), largest.title());
        }
        String finding = points.stream()
                .filter(point -> point.title().equals(shortfalls.getFirst()))
                .map(point -> point.finding() + " ")
                .findFirst()
                .orElse("");
        return "Storage is the limit: " + shortfalls.getFirst() + ". " + finding
                + (shortfalls.size() > 1
                        ? "Lesser causes: " + String.join("; ", shortfalls.subList(1, shortfalls.size())) + ". "
                        : "");
    }

    private String tolerable() {
        List<String> titles = points.stream()
                .filter(point -> point.standing() == PointStatus.TOLERABLE)
                .map(Point::title)
                .toList();
        return titles.isEmpty()
                ? ""
                : " It sets the pace of these, at a cost that can be borne: " + String.join("; ", titles) + ".";
    }

    private TierPlan present() {
        return rows.getFirst();
    }

    private boolean isOwned(TierPlan row) {
        return rows.indexOf(row) < 2;
    }

    private static String titles(List<TierPlan> tiers) {
        return tiers.stream().map(TierPlan::title).collect(Collectors.joining("; "));
    }
}
