package dev.tadka.planner;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The plan's answer.
 *
 * @param buy {@code nothing}, {@code tuned}, {@code drives} (of more endurance), {@code databaseVolume}, a tier's name,
 *     or {@code undecided} when no price tells the choices apart or none of them is enough
 */
public record PlanVerdict(String buy, String summary) {

    static final String NOTHING = "nothing";
    static final String UNDECIDED = "undecided";

    /** @param rows the present storage, the same tuned, and then each tier */
    static PlanVerdict of(List<Point> points, List<TierPlan> rows, double worthAQuote) {
        PlanVerdict verdict = new StorageChoice(points, rows, worthAQuote).verdict();
        List<Point> upkeep = points.stream()
                .filter(point -> point.standing() == PointStatus.PROBLEM
                        && !Points.problems(points).contains(point))
                .sorted(Comparator.comparingDouble(Point::load).reversed())
                .toList();
        if (!upkeep.isEmpty()) {
            String cures = upkeep.stream()
                    .map(point -> point.finding() + " " + cure(point))
                    .collect(Collectors.joining(" "));
            verdict = verdict.buy.equals(NOTHING)
                    ? new PlanVerdict(
                            isWear(upkeep.getFirst()) ? "drives" : "databaseVolume",
                            "Faster storage would not pay. " + cures)
                    : new PlanVerdict(verdict.buy, verdict.summary + " " + cures);
        }
        String blocked = points.stream()
                .filter(point -> point.standing() == PointStatus.BLOCKED)
                .map(point -> point.finding() + " ")
                .collect(Collectors.joining());
        return new PlanVerdict(verdict.buy, blocked + verdict.summary);
    }

    private static String cure(Point point) {
        return isWear(point)
                ? "Buy drives with more endurance left."
                : "Enlarge the database's volume, or keep the log for fewer days.";
    }

    private static boolean isWear(Point point) {
        return point.name().equals(UpkeepPoints.WEAR.name());
    }
}
