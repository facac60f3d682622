package dev.tadka.telemetry.sources;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How one drive is driven.
 *
 * @param takesDiscards whether it can be told which blocks are free
 * @param polls whether it has queues that are polled and raise no interrupt; null unless it is NVMe
 * @param paths of an NVMe namespace, each as its transport and state, such as {@code rdma live}
 */
public record DriveSetup(
        String name, boolean takesDiscards, @Nullable Boolean polls, List<String> paths) {

    public static DriveSetup of(Host host, String name) {
        Path block = host.sys().resolve("block");
        List<Path> paths = SourceReading.of(() -> Text.entries(block)).optional().orElse(List.of()).stream()
                .filter(entry ->
                        Text.name(entry).replaceFirst("^(nvme\\d+)c\\d+", "$1").equals(name))
                .filter(entry -> Files.exists(entry.resolve("device/transport")))
                .toList();
        return new DriveSetup(
                name,
                requireNonNullElse(Text.number(block.resolve(name + "/queue/discard_max_bytes")), 0L) > 0,
                paths.isEmpty()
                        ? null
                        : paths.stream()
                                .anyMatch(path -> Objects.equals(Text.number(path.resolve("queue/io_poll")), 1L)),
                paths.stream()
                        .map(path -> Text.orEmpty(path.resolve("device/transport"))
                                        .strip() + " "
                                + Text.orEmpty(path.resolve("device/state")).strip())
                        .toList());
    }
}
