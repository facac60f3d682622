package dev.tadka.telemetry.sources;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Pressure stall information: for how long at least one task was stalled on each resource. */
public record Pressure(double cpuSeconds, double ioSeconds, double memorySeconds) {

    public static SourceReading<Pressure> read(Host host) {
        Path folder = host.proc().resolve("pressure");
        return SourceReading.of(() -> new Pressure(
                stalled(folder.resolve("cpu")), stalled(folder.resolve("io")), stalled(folder.resolve("memory"))));
    }

    static double stalled(Path file) throws IOException {
        String text;
        try {
            text = Text.of(file);
        } catch (IOException fault) {
            // A kernel started with psi=0 may have the files, and refuses to read them.
            throw String.valueOf(fault.getMessage()).contains("not supported")
                    ? new NoSuchFileException(file.toString())
                    : fault;
        }
        return Text.rows(text).stream()
                .filter(row -> row.getFirst().equals("some") && row.getLast().startsWith("total="))
                .map(row -> Text.counter(row.getLast().substring("total=".length())) / 1e6)
                .findFirst()
                .orElseThrow(() -> new IOException(file + " has no total"));
    }
}
