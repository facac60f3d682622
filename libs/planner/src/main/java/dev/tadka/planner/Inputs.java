package dev.tadka.planner;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The catalogue in {@code inputs.yaml}. */
public final class Inputs {
    private static final Map<String, Input> BY_PATH = read();

    private Inputs() {}

    public static List<Input> all() {
        return List.copyOf(BY_PATH.values());
    }

    public static Optional<Input> at(String path) {
        return Optional.ofNullable(BY_PATH.get(path));
    }

    /** What a person calls a group of inputs. */
    public static String title(String group) {
        return switch (group) {
            case "target" -> "Target";
            case "baseline" -> "Present hardware and models";
            case "tiers.tuned" -> "Tuning what is there";
            case "prices" -> "Prices, in any one currency";
            default ->
                Stream.of(Tier.values())
                        .filter(tier -> group.equals("tiers." + tier.key()))
                        .map(tier -> "Tier: " + tier.title())
                        .findFirst()
                        .orElseThrow();
        };
    }

    private static Map<String, Input> read() {
        Map<String, Input> inputs = new LinkedHashMap<>();
        try (InputStream file = Inputs.class.getResourceAsStream("inputs.yaml")) {
            new YAMLMapper()
                    .readTree(file)
                    .forEachEntry((group, entries) -> entries.forEachEntry(
                            (name, entry) -> inputs.put(group + "." + name, input(group, name, entry))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return inputs;
    }

    private static Input input(String group, String name, JsonNode entry) {
        QuantityUnit unit = QuantityUnit.valueOf(entry.path("unit").asString().toUpperCase(Locale.ROOT));
        String label = entry.path("label").asString();
        Function<String, Optional<Double>> number = key ->
                entry.optional(key).map(value -> unit.parse(value.asString()).orElseThrow());
        Quantity standard = Stream.of(Basis.PRESET, Basis.ASSUMED)
                .flatMap(basis -> number.apply(basis.toString()).stream()
                        .map(value -> new Quantity(name, label, value, unit, basis, null)))
                .findFirst()
                .orElse(null);
        return new Input(
                group,
                name,
                label,
                unit,
                number.apply("least").orElse(unit.least()),
                number.apply("most").orElse(unit.most()),
                standard,
                entry.optional("formula").map(JsonNode::asString).orElse(null));
    }
}
