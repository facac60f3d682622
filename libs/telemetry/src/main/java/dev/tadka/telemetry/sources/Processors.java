package dev.tadka.telemetry.sources;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The time of all the machine's cores together, from {@code /proc/stat}.
 *
 * @param stolenSeconds time that a hypervisor gave to other guests
 */
public record Processors(int cores, double busySeconds, double stolenSeconds) {

    /** USER_HZ, which is 100 on every architecture that Linux supports today. */
    public static final double TICKS_PER_SECOND = 100;

    public static SourceReading<Processors> read(Host host) {
        return SourceReading.of(() -> {
            List<String> lines = Text.of(host.proc().resolve("stat"))
                    .lines()
                    .filter(line -> line.startsWith("cpu"))
                    .toList();
            List<String> all = Text.words(lines.getFirst());
            // user, nice, system, (idle, iowait,) irq, softirq
            long busy = IntStream.of(1, 2, 3, 6, 7)
                    .mapToLong(column -> Text.counter(all.get(column)))
                    .sum();
            return new Processors(
                    lines.size() - 1, busy / TICKS_PER_SECOND, Text.counter(all.get(8)) / TICKS_PER_SECOND);
        });
    }
}
