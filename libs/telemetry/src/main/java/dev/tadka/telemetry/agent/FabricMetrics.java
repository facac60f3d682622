package dev.tadka.telemetry.agent;

import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.Roce;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The RoCE readings in Prometheus's text format. A counter that the driver lacks has no line. */
final class FabricMetrics {
    private FabricMetrics() {}

    static String of(Host host) {
        List<Roce.Port> ports = Roce.read(host).optional().orElse(List.of());
        return counter("drops", ports, Roce.Port::drops) + counter("pause_frames", ports, Roce.Port::pauseFrames);
    }

    private static String counter(String name, List<Roce.Port> ports, Function<Roce.Port, @Nullable Long> value) {
        String metric = "tadka_fabric_" + name + "_total";
        return ports.stream()
                .filter(port -> value.apply(port) != null)
                .map(port -> "%s{port=\"%s\"} %s\n"
                        .formatted(metric, port.name().replaceAll("[^\\w.:-]", "_"), value.apply(port)))
                .collect(Collectors.joining("", "# TYPE " + metric + " counter\n", ""));
    }
}
