package dev.tadka.telemetry.sources;

import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** An installed program that prints readings. */
public record Tool(Path program) {

    private static final Duration PATIENCE = Duration.ofSeconds(5);

    ShortProgram.Ended run(String... arguments) throws IOException {
        try {
            return run(List.of(arguments), Path.of("."), PATIENCE);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(program + " was interrupted");
        }
    }

    public ShortProgram.Ended run(List<String> arguments, Path folder, Duration patience)
            throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of(program.toAbsolutePath().toString()));
        line.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(line).directory(folder.toFile());
        builder.environment().put("LC_ALL", "C");
        return ShortProgram.run(builder, patience);
    }
}
