package dev.tadka.telemetry.sources;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The health log of NVMe drives, through {@code smartctl} or else {@code nvme}. Both normally need root. */
public final class Smart {

    private static final long DATA_UNIT_BYTES = 512_000;
    private static final double ZERO_CELSIUS_IN_KELVIN = 273;

    /** @param percentUsed of the rated endurance; it can pass 100 */
    public record Drive(
            String device,
            String model,
            long writtenBytes,
            long readBytes,
            int percentUsed,
            int sparePercent,
            double celsius,
            long powerOnHours,
            long mediaErrors,
            @Nullable Long capacityBytes) {}

    private Smart() {}

    public static SourceReading<List<Drive>> read(Host host) {
        return SourceReading.of(() -> {
            List<Drive> drives = new ArrayList<>();
            IOException failure = new NoSuchFileException("NVMe drive");
            for (Path controller : Text.entries(host.sys().resolve("class/nvme"))) {
                try {
                    drives.add(drive(host, controller));
                } catch (IOException noLog) {
                    // The controller of a fabric or a cloud volume has none, and must not hide the drives that do.
                    failure = failure instanceof AccessDeniedException ? failure : noLog;
                }
            }
            if (drives.isEmpty()) {
                throw failure;
            }
            return drives;
        });
    }

    private static Drive drive(Host host, Path controller) throws IOException {
        String device = host.dev().resolve(Text.name(controller)).toString();
        Tool smartctl = host.tool("smartctl").orElse(null);
        // smartctl's exit status is a mask of warnings, and says nothing about whether it printed the log.
        String output = smartctl != null
                ? smartctl.run("-j", "-a", device).text()
                : host.tool("nvme")
                        .orElseThrow(() -> new NoSuchFileException("smartctl or nvme"))
                        .run("smart-log", "-o", "json", device)
                        .text();
        if (!output.contains("data_units_written")) {
            throw output.contains("Permission denied") || output.contains("not permitted")
                    ? new AccessDeniedException(device)
                    : new IOException(device + " gave no health log");
        }
        JsonNode report =
                JsonMapper.shared().readTree(output.substring(output.indexOf('{'), output.lastIndexOf('}') + 1));
        boolean nested = report.has("nvme_smart_health_information_log");
        JsonNode log = nested ? report.path("nvme_smart_health_information_log") : report;
        if (Stream.of("temperature", "data_units_written", "power_on_hours")
                .allMatch(field -> number(log, field) == 0)) {
            throw new IOException(device + " gave an empty health log");
        }
        return new Drive(
                device,
                report.path("model_name")
                        .asString(SourceReading.of(() ->
                                        Text.of(controller.resolve("model")).strip())
                                .optional()
                                .orElse("")),
                number(log, "data_units_written") * DATA_UNIT_BYTES,
                number(log, "data_units_read") * DATA_UNIT_BYTES,
                (int) number(log, nested ? "percentage_used" : "percent_used"),
                (int) number(log, nested ? "available_spare" : "avail_spare"),
                number(log, "temperature") - (nested ? 0 : ZERO_CELSIUS_IN_KELVIN),
                number(log, "power_on_hours"),
                number(log, "media_errors"),
                report.has("nvme_total_capacity") ? number(report, "nvme_total_capacity") : null);
    }

    // nvme-cli has printed wide counters as floating point, as quoted strings and as integers.
    private static long number(JsonNode log, String field) {
        return new BigDecimal(log.required(field).asString().replace(",", "")).longValue();
    }
}
