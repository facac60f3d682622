package dev.tadka.telemetry.sources;

import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** GPUs, through {@code nvidia-smi}. */
public final class NvidiaSmi {

    private static final String QUERY =
            "--query-gpu=index,name,utilization.gpu,utilization.memory,memory.used,memory.total,power.draw,power.limit";
    private static final Pattern NUMBER = Pattern.compile("(\\d+(?:\\.\\d+)?)(?: \\S+)?");
    private static final double MIB = 1 << 20;

    /**
     * Neither percentage is a share of capacity: each is the share of time in which there was any activity.
     *
     * @param unifiedMemory the GPU shares the machine's memory, as a GB10 does, and the sizes are then the machine's
     */
    public record Gpu(
            int index,
            String name,
            @Nullable Double busyPercent,
            @Nullable Double memoryBusyPercent,
            @Nullable Long memoryUsedBytes,
            @Nullable Long memoryTotalBytes,
            boolean unifiedMemory,
            @Nullable Double watts,
            @Nullable Double mostWatts) {}

    private NvidiaSmi() {}

    public static SourceReading<List<Gpu>> read(Host host) {
        return SourceReading.of(() -> {
            ShortProgram.Ended output = query(host);
            if (output.text().contains("Insufficient Permissions")) {
                throw new AccessDeniedException("the GPU");
            }
            if (output.text().contains("No devices were found")) {
                throw new NoSuchFileException("GPU");
            }
            if (output.status() != 0) {
                throw new IOException(output.text().lines().findFirst().orElse("nvidia-smi failed"));
            }
            List<List<String>> rows = output.text()
                    .lines()
                    .filter(line -> line.contains(", "))
                    .map(line -> List.of(line.strip().split(", ")))
                    .toList();
            List<String> header = rows.getFirst().stream()
                    .map(title -> title.split(" \\[")[0])
                    .toList();
            return rows.stream()
                    .skip(1)
                    .map(row -> gpu(host, column -> header.contains(column) ? row.get(header.indexOf(column)) : ""))
                    .toList();
        });
    }

    private static Gpu gpu(Host host, UnaryOperator<String> cell) {
        Long used = bytes(cell.apply("memory.used"));
        Long total = bytes(cell.apply("memory.total"));
        Memory shared = total == null && cell.apply("memory.total").contains("N/A")
                ? Memory.read(host).value()
                : null;
        return new Gpu(
                Integer.parseInt(cell.apply("index")),
                cell.apply("name"),
                number(cell.apply("utilization.gpu")),
                // A GB10 says 0 under any load.
                shared == null ? number(cell.apply("utilization.memory")) : null,
                shared == null ? used : Long.valueOf(shared.totalBytes() - shared.availableBytes()),
                shared == null ? total : Long.valueOf(shared.totalBytes()),
                shared != null,
                number(cell.apply("power.draw")),
                number(cell.apply("power.limit")));
    }

    private static ShortProgram.Ended query(Host host) throws IOException {
        try {
            return host.outputOf("nvidia-smi", "nvidia-smi", QUERY, "--format=csv");
        } catch (NoSuchFileException noProgram) {
            throw Files.exists(host.proc().resolve("driver/nvidia"))
                    ? new AccessDeniedException("the GPUs without nvidia-smi")
                    : noProgram;
        }
    }

    private static @Nullable Long bytes(String cell) {
        Double mebibytes = number(cell);
        return mebibytes == null ? null : (long) (mebibytes * MIB);
    }

    // Anything else, such as [N/A] or [Not Supported], means that the GPU does not supply the figure.
    private static @Nullable Double number(String cell) {
        Matcher number = NUMBER.matcher(cell);
        return number.matches() ? Double.valueOf(number.group(1)) : null;
    }
}
