package dev.tadka.telemetry.sources;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** RoCE and InfiniBand ports, from {@code /sys/class/infiniband} and {@code ethtool -S}. */
public final class Roce {

    private static final Pattern PAUSE_FRAMES = Pattern.compile("[rt]x_(prio\\d|global)_pause:");
    private static final Pattern PAUSE_TIME = Pattern.compile("[rt]x_(prio\\d|global)_pause_duration:");
    private static final double PCIE_PAYLOAD_SHARE = 0.85;
    private static final Pattern DISCARDS = Pattern.compile("rx_discards_phy:");

    /**
     * Counters since the driver loaded. Each is null where the driver does not supply it.
     *
     * @param name {@code DEVICE:PORT}
     * @param linkLayer {@code Ethernet} means RoCE
     * @param congestionNotices alone, these show congestion control at work; sequence errors and timeouts show loss
     * @param pausedMicrosByCounter by direction and priority, such as {@code rx_prio3}. They overlap, so they have no sum
     */
    public record Port(
            String name,
            String linkLayer,
            boolean active,
            double linkBytesPerSecond,
            @Nullable Long sentBytes,
            @Nullable Long receivedBytes,
            @Nullable Long drops,
            @Nullable Long sequenceErrors,
            @Nullable Long timeouts,
            @Nullable Long congestionNotices,
            @Nullable Long pauseFrames,
            Map<String, Long> pausedMicrosByCounter) {

        public Port {
            pausedMicrosByCounter = Map.copyOf(requireNonNullElse(pausedMicrosByCounter, Map.of()));
        }

        /** Drops here, and the sequence errors and timeouts that a drop in a switch causes. */
        public @Nullable Long losses() {
            return Text.sum(Stream.of(drops, sequenceErrors, timeouts));
        }
    }

    private Roce() {}

    public static SourceReading<List<Port>> read(Host host) {
        return SourceReading.of(() -> {
            List<Port> ports = new ArrayList<>();
            for (Path device : Text.entries(host.sys().resolve("class/infiniband"))) {
                for (Path port : Text.entries(device.resolve("ports"))) {
                    ports.add(port(host, device, port));
                }
            }
            if (ports.isEmpty()) {
                throw new NoSuchFileException("RDMA device");
            }
            return ports;
        });
    }

    private static Port port(Host host, Path device, Path port) throws IOException {
        boolean active = Text.of(port.resolve("state")).strip().endsWith(" ACTIVE");
        List<List<String>> ethernet = active ? ethernetCounters(host, device, port) : List.of();
        return new Port(
                Text.name(device) + ":" + Text.name(port),
                Text.of(port.resolve("link_layer")).strip(),
                active,
                Math.min(firstNumber(port.resolve("rate")) * 1e9 / 8, slotBytesPerSecond(device.resolve("device"))),
                bytes(port.resolve("counters/port_xmit_data")),
                bytes(port.resolve("counters/port_rcv_data")),
                Text.sum(Stream.of(
                        sum(
                                port,
                                "counters/port_xmit_discards",
                                "counters/port_rcv_errors",
                                "hw_counters/out_of_buffer"),
                        sum(ethernet, DISCARDS))),
                sum(
                        port,
                        "hw_counters/out_of_sequence",
                        "hw_counters/packet_seq_err",
                        "hw_counters/out_of_seq_request",
                        "hw_counters/rcvd_seq_err"),
                sum(port, "hw_counters/local_ack_timeout_err", "hw_counters/completer_retry_err"),
                sum(port, "hw_counters/np_cnp_sent", "hw_counters/rp_cnp_handled"),
                sum(ethernet, PAUSE_FRAMES),
                ethernet.stream()
                        .filter(row -> row.size() == 2
                                && PAUSE_TIME.matcher(row.getFirst()).matches())
                        .collect(Collectors.toMap(
                                row -> row.getFirst().replace("_pause_duration:", ""),
                                row -> Text.counter(row.get(1)),
                                Long::max)));
    }

    // A DGX Spark's port states 200 Gb/s, and its four PCIe lanes carry 109.
    private static double slotBytesPerSecond(Path card) {
        double transfers =
                firstNumber(card.resolve("current_link_speed")) * firstNumber(card.resolve("current_link_width"));
        return transfers > 0 ? transfers * 1e9 / 8 * PCIE_PAYLOAD_SHARE : Double.MAX_VALUE;
    }

    // A port without a cable can refuse to state a rate.
    private static double firstNumber(Path file) {
        return SourceReading.of(
                        () -> Double.parseDouble(Text.words(Text.of(file)).getFirst()))
                .optional()
                .orElse(0.0);
    }

    // The data counters are in words of four bytes, at any link width.
    private static @Nullable Long bytes(Path file) {
        Long words = Text.number(file);
        return words == null ? null : words * 4;
    }

    // Pauses are the Ethernet interface's to count, and it tells only ethtool.
    private static List<List<String>> ethernetCounters(Host host, Path device, Path port) {
        return SourceReading.of(() -> {
                    Path named = port.resolve("gid_attrs/ndevs/0");
                    String name = Files.exists(named)
                            ? Text.of(named).strip()
                            : Text.name(
                                    Text.entries(device.resolve("device/net")).getFirst());
                    return Text.rows(host.outputOf("ethtool-" + name, "ethtool", "-S", name)
                            .text());
                })
                .optional()
                .orElse(List.of());
    }

    private static @Nullable Long sum(Path port, String... files) {
        return Text.sum(Stream.of(files).map(file -> Text.number(port.resolve(file))));
    }

    private static @Nullable Long sum(List<List<String>> rows, Pattern name) {
        return Text.sum(rows.stream()
                .filter(row -> row.size() == 2 && name.matcher(row.getFirst()).matches())
                .map(row -> Text.counter(row.get(1))));
    }
}
