package dev.tadka.planner;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where storage takes over for one target, and what to buy.
 *
 * @param source the run or preset that it starts from
 * @param target the main figures of the target, given or not
 * @param demand what any storage must deliver
 * @param tiers the present storage, the same tuned, and then each tier sized for that demand
 */
public record StoragePlan(
        String source,
        TrainingMethod method,
        PlanVerdict verdict,
        List<Quantity> target,
        List<Point> points,
        Demand demand,
        List<TierPlan> tiers,
        List<String> notes) {
    private static final List<String> TARGET = List.of(
            "corpusBytes",
            "modelParameters",
            "gpus",
            "nodes",
            "requestsPerSecond",
            "retentionDays",
            "failuresPerNodeYear");
    private static final List<String> COMPARED = List.of(
            "units",
            "tierReadPerGpu",
            "tierWritePerGpu",
            "tierCapacity",
            "links",
            "switchPorts",
            "rackRead",
            "uplinksPerRack",
            "autoLoad",
            "fastsafetensorsLoad",
            "runaiStreamerLoad",
            "idleHours",
            "purchase",
            "runningCost",
            "monthlyCost",
            "costPerTb",
            "costPerGpu",
            "costInGpuHours",
            "idleCost",
            "totalCost");

    public record Demand(List<Quantity> figures, List<Quantity> inputs) {}

    /** One figure for every tier, with a dash where it has none. */
    public record Row(String label, List<String> cells) {}

    public static StoragePlan of(Baseline baseline, PlanRequest request) {
        TrainingMethod method = requireNonNullElse(request.method(), baseline.method());
        ClusterShape assumed = ClusterShape.of(baseline, request);
        QuantityTable sheet = new QuantityTable(assumed.known());
        List<Quantity> target = TARGET.stream().map(sheet::get).toList();
        sheet.cut();
        List<Point> points = Points.of(sheet, method);
        TierSizing sizing = new TierSizing(sheet, method);
        QuantityTable.Working demand = sizing.demand();
        List<TierPlan> rows = Stream.concat(
                        Stream.of(sizing.present(points), sizing.tuned()),
                        Stream.of(Tier.values()).map(sizing::size))
                .toList();
        return new StoragePlan(
                baseline.source(),
                method,
                PlanVerdict.of(points, rows, sheet.get("worthAQuote").value()),
                target,
                points,
                new Demand(demand.figures(), demand.inputs()),
                rows,
                Stream.concat(assumed.notes().stream(), baseline.notes().stream())
                        .toList());
    }

    public Point point(String name) {
        return points.stream()
                .filter(point -> point.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The tiers side by side. */
    @JsonProperty
    public List<Row> comparison() {
        return COMPARED.stream()
                .flatMap(name -> tiers.stream()
                        .flatMap(tier -> tier.figure(name).stream())
                        .limit(1)
                        .map(first -> new Row(
                                first.label(),
                                tiers.stream()
                                        .map(tier -> tier.figure(name)
                                                .map(Quantity::text)
                                                .orElse("-"))
                                        .toList())))
                .toList();
    }
}
