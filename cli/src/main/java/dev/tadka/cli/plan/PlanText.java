package dev.tadka.cli.plan;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.planner.Input;
import dev.tadka.planner.Quantity;
import dev.tadka.system.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A plan for the terminal. */
final class PlanText {
    private PlanText() {}

    static String of(JsonNode plan, boolean explain) {
        List<String> parts = new ArrayList<>();
        parts.add(plan.at("/verdict/summary").asString() + "\n");
        parts.add("From %s, with %s checkpoints:\n%s"
                .formatted(
                        text(plan, "source"),
                        text(plan, "method"),
                        inputs(plan.path("target")).indent(2)));
        parts.add(points(plan.path("points")));
        for (JsonNode point : plan.path("points")) {
            parts.add(text(point, "title") + "\n" + text(point, "finding").indent(2) + (explain ? working(point) : ""));
        }
        if (explain) {
            parts.add("What any storage must deliver\n" + working(plan.path("demand")));
            plan.path("tiers")
                    .forEach(tier ->
                            parts.add(text(tier, "title") + ": " + text(tier, "character") + "\n" + working(tier)));
        }
        parts.add(tiers(plan));
        plan.path("notes").forEach(note -> parts.add(note.asString() + "\n"));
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

    private static String points(JsonNode points) {
        TextTable table = new TextTable("Stage", "Point", "At the target", "Storage takes over at");
        points.forEach(point ->
                table.row(text(point, "stage"), text(point, "title"), text(point, "standing"), text(point, "flipsAt")));
        return table.toString();
    }

    private static String tiers(JsonNode plan) {
        JsonNode tiers = plan.path("tiers");
        TextTable table = new TextTable(cells("Sized for the target", tiers, tier -> text(tier, "title")));
        table.row(cells("Meets it", tiers, tier -> tier.path("shortfalls").isEmpty() ? "yes" : "no"));
        plan.path("comparison")
                .forEach(row -> table.row(cells(text(row, "label"), row.path("cells"), JsonNode::asString)));
        return table.toString();
    }

    private static String[] cells(String first, JsonNode items, Function<JsonNode, String> cell) {
        return Stream.concat(Stream.of(first), items.valueStream().map(cell)).toArray(String[]::new);
    }

    private static String working(JsonNode part) {
        StringBuilder lines = new StringBuilder("\n");
        part.path("figures")
                .forEach(figure -> lines.append("%s: %s (%s)\n    %s = %s\n"
                        .formatted(
                                text(figure, "label"),
                                text(figure, "text"),
                                text(figure, "basis"),
                                text(figure, "name"),
                                text(figure, "formula"))));
        return (lines + "\n" + inputs(part.path("inputs"))).indent(2).replaceAll("(?m) +$", "");
    }

    private static String inputs(JsonNode inputs) {
        TextTable table = new TextTable("Input", "Value", "Basis", "Meaning");
        inputs.forEach(input -> table.row(
                text(input, "name"),
                text(input, "text"),
                text(input, "basis"),
                text(input, "label") + (input.hasNonNull("formula") ? " = " + text(input, "formula") : "")));
        return table.toString();
    }

    private static String text(JsonNode node, String field) {
        return node.path(field).asString();
    }
}
