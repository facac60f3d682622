package dev.tadka.engines.reloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.launch.ssh.Ssh;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the memory that a machine has lost sight of. */
public final class MemoryGauge {

    /**
     * @param boot changes when the machine starts anew
     * @param heldBytes what no process and no cache owns, and what the GPUs have in use. Free memory would be the
     *     plainer measure, but it moves with every heap and every file that is read
     */
    record Reading(String boot, long heldBytes, boolean hasGpu) {

        /** A driver's pages show under none of these. */
        private static final List<String> ACCOUNTED = List.of(
                "MemFree",
                "ProcessorFree",
                "Buffers",
                "Cached",
                "SwapCached",
                "AnonPages",
                "SReclaimable",
                "KernelStack",
                "PageTables",
                "Hugetlb",
                "Balloon",
                "ZfsCache");

        static Optional<Reading> parse(String output) {
            Map<String, String> values = output.lines()
                    .map(line -> line.split("[:\\s]+", -1))
                    .filter(words -> words.length > 1)
                    .collect(Collectors.toMap(words -> words[0], words -> words[1], (first, _) -> first));
            if (!values.containsKey("MemTotal") || !values.containsKey("boot")) {
                return Optional.empty();
            }
            // Shared memory counts as cached, yet a segment that a killed engine left behind is never evicted.
            long heldKib = sum(values, Stream.of("MemTotal", "Shmem", "GpuUsed")) - sum(values, ACCOUNTED.stream());
            return Optional.of(new Reading(values.get("boot"), heldKib << 10, values.containsKey("GpuUsed")));
        }

        private static long sum(Map<String, String> values, Stream<String> names) {
            return names.map(name -> values.getOrDefault(name, ""))
                    .filter(number -> number.matches("\\d{1,15}"))
                    .mapToLong(Long::parseLong)
                    .sum();
        }
    }

    private static final Duration LIMIT = Duration.ofMinutes(1);

    private final Ssh ssh;
    private final Path localProc;
    private final String script;

    public MemoryGauge(Ssh ssh, Path localProc) {
        this.ssh = ssh;
        this.localProc = localProc;
        try (InputStream text = Objects.requireNonNull(MemoryGauge.class.getResourceAsStream("gauge.bash"))) {
            this.script = new String(text.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Empty when the host is out of reach, or is no Linux. */
    Optional<Reading> read(Optional<String> host) {
        Ssh.Answer answer = host.map(name -> ssh.run(name, "proc=/proc\n" + script, LIMIT))
                .orElseGet(() -> Ssh.runHere("proc=" + Ssh.quoted(localProc.toString()) + "\n" + script, LIMIT));
        return Reading.parse(answer.output());
    }
}
