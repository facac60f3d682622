package dev.tadka.telemetry.sources;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Network interfaces other than loopback, from {@code /proc/net/dev}. RDMA traffic bypasses them: see {@link Roce}. */
public final class Network {

    /** @param linkBytesPerSecond null for an interface that has no hardware, or states no speed */
    public record Link(
            String name,
            long receivedBytes,
            long sentBytes,
            long faults,
            @Nullable Double linkBytesPerSecond) {}

    private Network() {}

    public static SourceReading<List<Link>> read(Host host) {
        return SourceReading.of(() -> {
            List<Link> links = new ArrayList<>();
            for (String line : Text.of(host.proc().resolve("net/dev")).lines().toList()) {
                // Old kernels leave no space between the colon and a wide counter.
                int colon = line.lastIndexOf(':');
                String name = line.substring(0, Math.max(0, colon)).strip();
                if (colon > 0 && !name.equals("lo")) {
                    List<Long> counters = Text.words(line.substring(colon + 1)).stream()
                            .map(Text::counter)
                            .toList();

                    Path folder = host.sys().resolve("class/net").resolve(name);
                    boolean used = counters.get(0) != 0 || counters.get(8) != 0;
                    // A veth states 10 Gb/s, whatever it can carry.
                    Long megabits = used && Files.exists(folder.resolve("device"))
                            ? Text.number(folder.resolve("speed"))
                            : null;
                    links.add(new Link(
                            name,
                            counters.get(0),
                            counters.get(8),
                            // Errors and drops, in each direction.
                            counters.get(2) + counters.get(3) + counters.get(10) + counters.get(11),
                            megabits == null || megabits <= 0 ? null : megabits * 1e6 / 8));
                }
            }
            return links;
        });
    }
}
