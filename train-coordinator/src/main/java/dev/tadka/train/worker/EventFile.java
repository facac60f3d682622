package dev.tadka.train.worker;

import dev.tadka.contract.json.StoredJson;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;

/** Follows the file to which the first rank appends. */
public final class EventFile {

    private final Path file;
    private long offset;

    EventFile(Path file) {
        this.file = file;
    }

    /** The events since the last call. A line that is still being written waits for the next. */
    public List<WorkerEvent> readNew() throws IOException {
        byte[] added;
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(offset);
            added = in.readAllBytes();
        } catch (NoSuchFileException nothingYet) {
            return List.of();
        }
        List<WorkerEvent> events = new ArrayList<>();
        int start = 0;
        for (int end = 0; end < added.length; end++) {
            if (added[end] == '\n') {
                events.add(parse(added, start, end));
                start = end + 1;
            }
        }
        offset += start;
        return events;
    }

    private static WorkerEvent parse(byte[] bytes, int start, int end) {
        try {
            return StoredJson.MAPPER.readValue(bytes, start, end - start, WorkerEvent.class);
        } catch (JacksonException tornByPowerCut) {
            return new WorkerEvent.Progressed();
        }
    }
}
