package dev.tadka.telemetry.sources;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The time of all the machine's cores together, from {@code /proc/stat}.
 *
 * @param stolenSeconds time that a hypervisor gave to other guests
 * @param busySecondsByCore by the core's number
 */
public record Processors(int cores, double busySeconds, double stolenSeconds, Map<Integer, Double> busySecondsByCore) {

    public Processors {
        busySecondsByCore = Map.copyOf(requireNonNullElse(busySecondsByCore, Map.of()));
    }

    /** @param lists of cores, as the kernel writes them: {@code 0-3,8} */
    public double busySecondsOn(Collection<String> lists) {
        return lists.stream()
                .flatMap(list -> Stream.of(list.split(",")))
                .map(range -> range.split("-"))
                .flatMapToInt(ends ->
                        IntStream.rangeClosed(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1])))
                .distinct()
                .mapToDouble(core -> busySecondsByCore.getOrDefault(core, 0.0))
                .sum();
    }

    /** USER_HZ, which is 100 on every architecture that Linux supports today. */
    public static final double TICKS_PER_SECOND = 100;

    public static SourceReading<Processors> read(Host host) {
        return SourceReading.of(() -> {
            List<String> lines = Text.of(host.proc().resolve("stat"))
                    .lines()
                    .filter(line -> line.startsWith("cpu"))
                    .toList();
            List<String> all = Text.words(lines.getFirst());

            Map<Integer, Double> byCore = lines.stream()
                    .skip(1)
                    .map(Text::words)
                    .filter(row -> row.size() > 8)
                    .collect(Collectors.toMap(
                            row -> Integer.valueOf(row.getFirst().substring("cpu".length())), Processors::busyIn));
            return new Processors(lines.size() - 1, busyIn(all), Text.counter(all.get(8)) / TICKS_PER_SECOND, byCore);
        });
    }

    // user, nice, system, (idle, iowait,) irq, softirq
    private static double busyIn(List<String> row) {
        return IntStream.of(1, 2, 3, 6, 7)
                        .mapToLong(column -> Text.counter(row.get(column)))
                        .sum()
                / TICKS_PER_SECOND;
    }
}
