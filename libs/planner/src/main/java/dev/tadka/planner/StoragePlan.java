package dev.tadka.planner;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Where storage takes over for one target, and what to buy.
 *
 * @param source the run or preset that it starts from
 * @param target the main figures of the target, given or not
 * @param demand what any storage must deliver
 * @param tiers the present storage, then each tier sized for that demand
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
            "autoLoad",
            "fastsafetensorsLoad",
            "runaiStreamerLoad",
            "idleHours",
            "purchase",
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
        QuantityTable sheet = new QuantityTable(known(baseline, request));
        List<Quantity> target = TARGET.stream().map(sheet::get).toList();
        sheet.cut();
        List<Point> points = Points.of(sheet, method);
        TierSizing sizing = new TierSizing(sheet, method);
        QuantityTable.Working demand = sizing.demand();
        TierPlan present = sizing.present(points);
        List<TierPlan> tiers = Stream.of(Tier.values()).map(sizing::size).toList();
        return new StoragePlan(
                baseline.source(),
                method,
                PlanVerdict.of(points, present, tiers),
                target,
                points,
                new Demand(demand.figures(), demand.inputs()),
                Stream.concat(Stream.of(present), tiers.stream()).toList(),
                baseline.notes());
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

    /** Given only the GPUs or only the nodes, the other follows at one GPU a node, as on a DGX Spark. */
    private static Map<String, Quantity> known(Baseline baseline, PlanRequest request) {
        Map<String, Quantity> known = new HashMap<>(baseline.known());
        known.putAll(request.given());
        Quantity gpus = request.given().get("target.gpus");
        Quantity nodes = request.given().get("target.nodes");
        if (gpus != null && nodes != null && nodes.value() > gpus.value()) {
            throw new BadPlan(Map.of("target.nodes", "must be at most target.gpus, since each node has a GPU"));
        }
        Quantity either = gpus == null ? nodes : gpus;
        if (either != null && (gpus == null || nodes == null)) {
            String other = gpus == null ? "target.gpus" : "target.nodes";
            known.put(other, Inputs.at(other).orElseThrow().at(either.value(), Basis.ASSUMED));
        }
        return known;
    }
}
