package dev.tadka.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.console.RunSchedule;
import dev.tadka.contract.jobs.JobState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchedulesCommandTest {
    private static final RunSchedule WEEKLY = new RunSchedule(
            "a/b",
            "0 2 * * SUN",
            "UTC",
            Instant.parse("2026-03-08T02:00:00Z"),
            true,
            SampleRuns.run("a/b", JobState.RUNNING),
            "Run 12 was still going.");

    @AutoClose
    private final ScriptedConsole console = new ScriptedConsole();

    SchedulesCommandTest() throws IOException {}

    @Test
    void aScheduledPipelineIsNotRunNowAndItsFilesAreSaidToBeACopy(@TempDir Path folder) throws IOException {
        String file =
                Files.writeString(folder.resolve("mine.yaml"), "name: a/b").toString();
        console.on("POST /api/v1/schedules", WEEKLY);

        assertThat(console.run("run", file, "--schedule", "@daily", "--check").err())
                .contains("--schedule goes with none of");
        assertThat(console.run("run", file, "--schedule", "@daily", "--from", "corpus=latest")
                        .out())
                .contains("runs next at 2026-03-08 02:00", "Later changes to either are not seen");
        assertThat(console.changes())
                .containsExactly(new ScriptedConsole.HeardCall(
                        "POST /api/v1/schedules?cron=%40daily&zone=Z",
                        "{\"name\":\"a/b\",\"from\":{\"corpus\":\"latest\"}}"));
    }

    @Test
    void schedulesAreListedWithWhyOneDidNotStartAndRemovedByName() {
        console.on("GET /api/v1/schedules", ScriptedConsole.page(List.of(WEEKLY)));
        console.on("DELETE /api/v1/schedules", WEEKLY);

        assertThat(console.run("schedules").out())
                .contains("a/b   0 2 * * SUN (UTC)  2026-03-08 02:00  12, running")
                .contains("a/b did not start when it was last due. Run 12 was still going.");
        assertThat(console.run("schedules", "remove", "a/b").out()).contains("a/b is no longer scheduled.");
        assertThat(console.heard.getLast().line()).isEqualTo("DELETE /api/v1/schedules?name=a%2Fb");
    }
}
