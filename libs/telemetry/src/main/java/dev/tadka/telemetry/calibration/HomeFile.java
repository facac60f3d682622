package dev.tadka.telemetry.calibration;

import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** A small JSON file in the home folder, which is replaced whole so that a reader never sees half of it. */
record HomeFile(Path path) {

    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    /** Empty where the file is missing. */
    <T> Optional<T> read(Class<T> type) throws IOException {
        try {
            return Optional.ofNullable(JSON.readValue(Files.readAllBytes(path), type));
        } catch (NoSuchFileException neverWritten) {
            return Optional.empty();
        } catch (JacksonException damaged) {
            throw new IOException(path + " is damaged", damaged);
        }
    }

    void write(Object value) throws IOException {
        DurableFiles.replace(path, JSON.writerWithDefaultPrettyPrinter().writeValueAsString(value));
    }
}
