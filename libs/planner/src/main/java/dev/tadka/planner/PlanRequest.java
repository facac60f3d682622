package dev.tadka.planner;

import dev.tadka.telemetry.GpuModel;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What the user asks for.
 *
 * @param runId the run whose measurements replace the preset's figures
 * @param given values by their input's path
 */
public record PlanRequest(
        @Nullable UUID runId,
        @Nullable TrainingMethod method,
        @Nullable GpuModel gpu,
        Map<String, Quantity> given) {
    public static final String PRESET = "dgx-spark";
    public static final PlanRequest EMPTY = new PlanRequest(null, null, null, Map.of());

    private static final int MOST_FIELDS = 500;

    public PlanRequest {
        given = Map.copyOf(given);
    }

    /** From a JSON or YAML document. */
    public static PlanRequest of(JsonNode document) {
        return of(fields(document));
    }

    /** From text by path, such as {@code target.gpus}. A blank value is no value. */
    public static PlanRequest of(Map<String, String> fields) {
        if (fields.size() > MOST_FIELDS) {
            throw new BadPlan(Map.of("body", "must have at most " + MOST_FIELDS + " fields"));
        }
        Map<String, String> rest = new HashMap<>(fields);
        Map<String, String> faults = new HashMap<>();
        UUID runId = word(rest, "runId", UUID::fromString, "must be a run's id", faults);
        TrainingMethod method = word(
                rest,
                "target.method",
                name -> TrainingMethod.valueOf(name.toUpperCase(Locale.ROOT)),
                "must be lora or full",
                faults);
        GpuModel gpu = word(
                rest,
                "target.gpu",
                name -> GpuModel.named(name).orElseThrow(IllegalArgumentException::new),
                "must be one of "
                        + Stream.of(GpuModel.values()).map(GpuModel::toString).collect(Collectors.joining(", ")),
                faults);
        String preset = word(rest, "preset", name -> name, "", faults);
        if (preset != null && (!preset.equals(PRESET) || runId != null)) {
            faults.put("preset", runId == null ? "must be " + PRESET : "cannot be given together with runId");
        }
        Map<String, Quantity> given = new HashMap<>();
        rest.forEach((path, text) -> Inputs.at(path)
                .ifPresentOrElse(input -> read(input, text, given, faults), () -> faults.put(path, unknown(path))));
        if (!faults.isEmpty()) {
            throw new BadPlan(faults);
        }
        return new PlanRequest(runId, method, gpu, given);
    }

    /** The document's leaves by path. */
    public static Map<String, String> fields(JsonNode document) {
        if (!document.isObject()) {
            throw new BadPlan(Map.of("body", "must hold keys such as target and prices"));
        }
        Map<String, String> fields = new HashMap<>();
        document.forEachEntry((name, value) -> flatten(name, value, fields));
        return fields;
    }

    private static void flatten(String path, JsonNode node, Map<String, String> fields) {
        if (node.isObject() && Inputs.at(path).isEmpty()) {
            node.forEachEntry((name, value) -> flatten(path + "." + name, value, fields));
        } else if (!node.isNull()) {
            fields.put(path, node.isString() ? node.asString() : node.toString());
        }
    }

    private static <T> @Nullable T word(
            Map<String, String> fields,
            String path,
            Function<String, T> parse,
            String fault,
            Map<String, String> faults) {
        String text = fields.remove(path);
        try {
            return text == null || text.isBlank() ? null : parse.apply(text.strip());
        } catch (IllegalArgumentException e) {
            faults.put(path, fault);
            return null;
        }
    }

    private static void read(Input input, String text, Map<String, Quantity> given, Map<String, String> faults) {
        if (text.isBlank()) {
            return;
        }
        QuantityUnit unit = input.unit();
        OptionalDouble value = unit.parse(text);
        if (value.isEmpty()) {
            faults.put(input.path(), "must be " + unit.expected());
        } else if (input.allows(value.getAsDouble())) {
            given.put(input.path(), input.at(value.getAsDouble(), Basis.GIVEN));
        } else {
            QuantityUnit shown = unit == QuantityUnit.MONEY ? QuantityUnit.NUMBER : unit;
            faults.put(
                    input.path(),
                    "must lie between " + shown.format(input.least()) + " and " + shown.format(input.most()));
        }
    }

    private static String unknown(String path) {
        String name = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return Inputs.all().stream()
                .filter(input -> name.length() > 2
                        && input.name().toLowerCase(Locale.ROOT).startsWith(name))
                .findFirst()
                .map(input -> "is not a known key; did you mean " + input.path() + "?")
                .orElse("is not a known key; ./tadka plan --inputs lists them");
    }
}
