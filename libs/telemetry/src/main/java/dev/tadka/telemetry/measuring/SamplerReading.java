package dev.tadka.telemetry.measuring;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tadka.system.DurableFiles;
import dev.tadka.telemetry.processes.Neighbours;
import dev.tadka.telemetry.processes.ProcFiles;
import dev.tadka.telemetry.processes.ProcessReading;
import dev.tadka.telemetry.sources.Cgroup;
import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.MachineReading;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * What a launcher's sampler saw on a host or in a pod at one moment.
 *
 * @param clockSeconds that machine's time since it booted
 * @param processes those of the launch
 * @param uses of every process that the sampler could see
 */
public record SamplerReading(
        double clockSeconds,
        MachineReading machine,
        List<ProcessReading> processes,
        List<Cgroup> cgroups,
        List<Neighbours.Use> uses) {

    private static final int LARGEST_BYTES = 16 << 20;

    /** Empty before the sampler's first reading, and for a line that is none, such as a login's greeting. */
    public static Optional<SamplerReading> in(Path file) {
        try {
            Path copy = Files.createTempDirectory("tadka-reading");
            try {
                unpack(file, copy);
                Host host = Host.copiedTo(copy);
                double uptime = Double.parseDouble(
                        Files.readString(host.proc().resolve("uptime")).split(" ", 2)[0]);
                List<ProcessReading> processes = new ProcFiles(host.proc()).all();
                Path everyProcess = copy.resolve("recorded/processes");
                return Optional.of(new SamplerReading(
                        uptime,
                        MachineReading.of(host),
                        processes,
                        Cgroup.of(
                                host,
                                processes.stream().map(ProcessReading::pid).toList()),
                        Files.exists(everyProcess)
                                ? Files.readAllLines(everyProcess, ISO_8859_1).stream()
                                        .filter(line -> line.matches("\\d+ \\(.*\\)( \\S+){20,}"))
                                        .flatMap(line -> ProcFiles.useIn(line, () -> "").stream())
                                        .toList()
                                : List.of()));
            } finally {
                DurableFiles.deleteTree(copy);
            }
        } catch (IOException | RuntimeException noReading) {
            return Optional.empty();
        }
    }

    double cpuSeconds() {
        return processes.stream()
                .mapToDouble(each -> each.ownCpuSeconds() + each.reapedCpuSeconds())
                .sum();
    }

    long bytes(ToLongFunction<ProcessReading.Io> direction) {
        return processes.stream()
                .flatMap(each -> Stream.ofNullable(each.io()))
                .mapToLong(direction)
                .sum();
    }

    long residentBytes() {
        return processes.stream().mapToLong(ProcessReading::residentBytes).sum();
    }

    List<ProcessReading.ThreadReading> threads() {
        return processes.stream().flatMap(each -> each.threads().stream()).toList();
    }

    /** The file is gzip in Base64, of lines that each hold a path, a NUL, and one line of that path's file. */
    private static void unpack(Path file, Path copy) throws IOException {
        Map<Path, StringBuilder> files = new HashMap<>();
        try (InputStream packed = Files.newInputStream(file);
                var lines = new GZIPInputStream(Base64.getDecoder().wrap(packed))) {
            new String(lines.readNBytes(LARGEST_BYTES), ISO_8859_1)
                    .lines()
                    .map(line -> line.split("\0", 2))
                    .filter(row -> row.length == 2)
                    .forEach(row -> files.computeIfAbsent(
                                    copy.resolve("." + row[0]).normalize(), _ -> new StringBuilder())
                            .append(row[1])
                            .append('\n'));
        }
        for (var each : files.entrySet()) {
            if (each.getKey().startsWith(copy)) {
                Files.createDirectories(each.getKey().resolveSibling(""));
                Files.writeString(each.getKey(), each.getValue(), ISO_8859_1);
            }
        }
    }
}
