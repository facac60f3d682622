package dev.tadka.launch;

import dev.tadka.launch.ProcessTable.Identity;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What is kept on disk about a launch.
 *
 * @param watcher the shell that leads the launch's session and writes down the command's exit code
 * @param logOffset where this launch's output starts in the log
 */
record ProcessRecord(
        String name,
        String launchId,
        Identity command,
        Identity watcher,
        Instant startedAt,
        Path logFile,
        long logOffset,
        Map<String, String> labels) {

    private static final String LABEL = "label.";

    void write(Path file) throws IOException {
        Properties fields = new Properties();
        fields.setProperty("formatVersion", "1");
        fields.setProperty("name", name);
        fields.setProperty("launchId", launchId);
        fields.setProperty("pid", Long.toString(command.pid()));
        fields.setProperty("birth", command.birth());
        fields.setProperty("watcherPid", Long.toString(watcher.pid()));
        fields.setProperty("watcherBirth", watcher.birth());
        fields.setProperty("startedAt", startedAt.toString());
        fields.setProperty("logFile", logFile.toString());
        fields.setProperty("logOffset", Long.toString(logOffset));
        labels.forEach((key, value) -> fields.setProperty(LABEL + key, value));
        Path draft = file.resolveSibling(file.getFileName() + ".draft");
        try (Writer writer = Files.newBufferedWriter(draft)) {
            fields.store(writer, null);
        }
        DurableFiles.rename(draft, file);
    }

    /** Empty also for a damaged file: only a power cut leaves one, and no process survives that. */
    static Optional<ProcessRecord> read(Path file) {
        Properties fields = new Properties();
        try (Reader reader = Files.newBufferedReader(file)) {
            fields.load(reader);
            Function<String, String> field = key -> fields.getProperty(key, "");
            return Optional.of(new ProcessRecord(
                    field.apply("name"),
                    field.apply("launchId"),
                    new Identity(Long.parseLong(field.apply("pid")), field.apply("birth")),
                    new Identity(Long.parseLong(field.apply("watcherPid")), field.apply("watcherBirth")),
                    Instant.parse(field.apply("startedAt")),
                    Path.of(field.apply("logFile")),
                    Long.parseLong(field.apply("logOffset")),
                    fields.stringPropertyNames().stream()
                            .filter(key -> key.startsWith(LABEL))
                            .collect(Collectors.toUnmodifiableMap(key -> key.substring(LABEL.length()), field))));
        } catch (IOException | IllegalArgumentException | DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
