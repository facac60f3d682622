package dev.tadka.train.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventFileTest {

    @Test
    void givesEachWholeLineOnceAndTakesWhatItDoesNotKnowAsProgress(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("events.jsonl");
        EventFile events = new EventFile(file);
        assertThat(events.readNew()).isEmpty();

        Files.writeString(file, "{\"kind\": \"phase\", \"name\": \"save\"}\n{\"kind\": \"phase\", \"na");
        assertThat(events.readNew()).containsExactly(new WorkerEvent.PhaseBegan("save"));

        Files.writeString(file, "me\": \"steps\"}\n{\"kind\": \"novel\"}\n\0\0\0\n", StandardOpenOption.APPEND);
        assertThat(events.readNew())
                .containsExactly(
                        new WorkerEvent.PhaseBegan("steps"),
                        new WorkerEvent.Progressed(),
                        new WorkerEvent.Progressed());
        assertThat(events.readNew()).isEmpty();
    }
}
