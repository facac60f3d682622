package dev.tadka.cli.plan;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.planner.Input;
import dev.tadka.planner.Point;
import dev.tadka.planner.Quantity;
import dev.tadka.planner.StoragePlan;
import dev.tadka.planner.TierPlan;
import dev.tadka.system.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A plan for the terminal. */
final class PlanText {
    private PlanText() {}

    static String of(StoragePlan plan, boolean explain) {
        List<String> parts = new ArrayList<>();
        parts.add(plan.verdict().summary() + "\n");
        if (!plan.notes().isEmpty()) {
            parts.add(String.join("\n", plan.notes()) + "\n");
        }
        parts.add("From %s, with %s checkpoints:\n%s"
                .formatted(plan.source(), plan.method(), inputs(plan.target()).indent(2)));
        parts.add(points(plan.points()));
        for (Point point : plan.points()) {
            parts.add(point.title() + "\n" + point.finding().indent(2)
                    + (explain ? working(point.figures(), point.inputs()) : ""));
        }
        if (explain) {
            parts.add("What any storage must deliver\n"
                    + working(plan.demand().figures(), plan.demand().inputs()));
            for (TierPlan tier : plan.tiers()) {
                parts.add(tier.title() + ": " + tier.character() + "\n" + working(tier.figures(), tier.inputs()));
            }
        }
        parts.add(tiers(plan));

        if (!explain) {
            parts.add("Flips and tiers are projections. --explain shows each formula, and which inputs were measured.");
        }
        return String.join("\n", parts);
    }

    static String catalogue(List<Input> inputs) {
        TextTable table = new TextTable("Input", "Meaning", "Unless given or measured");
        for (Input input : inputs) {
            Quantity standard = input.standard();
            table.row(
                    input.path(),
                    input.label(),
                    standard == null
                            ? requireNonNullElse(input.formula(), "-")
                            : standard + " (" + standard.basis() + ")");
        }
        return table.toString();
    }

    private static String points(List<Point> points) {
        TextTable table = new TextTable("Stage", "Point", "At the target", "Storage takes over at");
        points.forEach(point ->
                table.row(point.stage(), point.title(), point.standing().toString(), point.flipsAt()));
        return table.toString();
    }

    private static String tiers(StoragePlan plan) {
        TextTable table = new TextTable(
                cells("Sized for the target", plan.tiers().stream().map(TierPlan::title)));
        table.row(cells(
                "Meets it", plan.tiers().stream().map(tier -> tier.shortfalls().isEmpty() ? "yes" : "no")));
        plan.comparison().forEach(row -> table.row(cells(row.label(), row.cells().stream())));
        return table.toString();
    }

    private static String[] cells(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest).toArray(String[]::new);
    }

    private static String working(List<Quantity> figures, List<Quantity> inputs) {
        StringBuilder lines = new StringBuilder("\n");
        figures.forEach(figure -> lines.append("%s: %s (%s)\n    %s = %s\n"
                .formatted(
                        figure.label(),
                        figure.text(),
                        figure.basis(),
                        figure.name(),
                        requireNonNullElse(figure.formula(), ""))));
        return (lines + "\n" + inputs(inputs)).indent(2).replaceAll("(?m) +$", "");
    }

    private static String inputs(List<Quantity> inputs) {
        TextTable table = new TextTable("Input", "Value", "Basis", "Meaning");
        inputs.forEach(input -> table.row(
                input.name(),
                input.text(),
                input.basis().toString(),
                input.label() + (input.formula() == null ? "" : " = " + input.formula())));
        return table.toString();
    }
}
