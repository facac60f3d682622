package dev.tadka.bench.storage;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.telemetry.sources.StorageSetting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The parts of one run's JSON that a later run is compared with. */
@JsonIgnoreProperties(ignoreUnknown = true)
record StorageReport(List<Measure> measures, @Nullable List<StorageSetting> settings) {

    /** @param value the median of the rounds */
    record Measure(
            String name,
            double value,
            @Nullable Double least,
            @Nullable Double most) {

        static Measure of(String name, List<Double> rounds) {
            List<Double> sorted = rounds.stream().sorted().toList();
            return new Measure(
                    name,
                    sorted.get(sorted.size() / 2),
                    rounds.size() > 1 ? sorted.getFirst() : null,
                    rounds.size() > 1 ? sorted.getLast() : null);
        }

        private Optional<Double> spread() {
            return least == null || most == null ? Optional.empty() : Optional.of(most - least);
        }
    }

    record Compared(String name, double before, double after, double changePercent, String reading) {}

    record ChangedSetting(String name, String of, String before, String after) {}

    static StorageReport in(Path file) throws IOException {
        try {
            JsonNode report = JsonMapper.shared().readTree(Files.readAllBytes(file));
            report.required("measures");
            return JsonMapper.shared().treeToValue(report, StorageReport.class);
        } catch (JacksonException other) {
            throw new BenchmarkFailed(file + " is not the output of ./tadka bench storage --json.");
        }
    }

    List<Compared> comparedWith(StorageReport later) {
        return measures.stream()
                .flatMap(old -> later.measures.stream()
                        .filter(now -> now.name().equals(old.name()))
                        .map(now -> compare(old, now)))
                .toList();
    }

    List<ChangedSetting> changedIn(StorageReport later) {
        return requireNonNullElse(settings, List.<StorageSetting>of()).stream()
                .flatMap(old -> requireNonNullElse(later.settings, List.<StorageSetting>of()).stream()
                        .filter(now -> now.name().equals(old.name())
                                && now.of().equals(old.of())
                                && !now.value().equals(old.value()))
                        .map(now -> new ChangedSetting(old.name(), old.of(), old.value(), now.value())))
                .toList();
    }

    private static Compared compare(Measure old, Measure now) {
        String reading = old.spread()
                .flatMap(one -> now.spread()
                        .map(other -> Math.abs(now.value() - old.value()) > one + other
                                ? "beyond the spread"
                                : "within the spread"))
                .orElse("no spread is known");
        return new Compared(
                old.name(),
                old.value(),
                now.value(),
                now.value() == old.value() ? 0 : 100 * (now.value() / old.value() - 1),
                reading);
    }
}
