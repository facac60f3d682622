package dev.tadka.gen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.testkit.KillableService;
import dev.tadka.testkit.Reply;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@Tag("long")
class KilledServiceTest {

    private static final int ROWS = 120;
    private static final int SLOTS = 4;
    private static final String SETTINGS = TeacherFaultsTest.RECIPES
            + "rows: {template: 20, teacherRecipe: %d}, concurrency: %d".formatted(ROWS, SLOTS);

    @Test
    void killsCostOnlyTheRequestsInFlightAndChangeNoRow(@TempDir Path home) throws IOException {
        try (var service = new KillableService(GenService.class, home);
                ScriptedModelServer teacher = Teachers.sound();
                ScriptedModelServer steady = Teachers.sound()) {
            var datasets = new Datasets(service.api(), home, Corpora.recipes());
            // The first kill falls while the teacher is silent, and the second from inside a request, amid commits.
            teacher.answer(request -> {
                int asked = teacher.requests().size();
                if (asked >= 80) {
                    service.kill();
                }
                return asked > 30 && asked <= 30 + SLOTS ? ScriptedReply.hang() : Teachers.soundReply(request);
            });
            Reply accepted = datasets.start(SETTINGS, teacher);
            await().atMost(Datasets.PATIENCE).until(() -> teacher.requests().size() >= 30 + SLOTS);
            service.startAgain();
            await().atMost(Datasets.PATIENCE).until(() -> teacher.requests().size() >= 80 && teacher.inFlight() == 0);
            teacher.answer(Teachers::soundReply);
            assertThat(datasets.store.list(ArtifactKind.DATASET)).isEmpty();
            service.startAgain();

            JsonNode made = datasets.api.awaitResult(accepted);

            Datasets undisturbed = Datasets.of(Corpora.recipes());
            assertThat(made.path("id"))
                    .isEqualTo(undisturbed.make(SETTINGS, steady).path("id"));
            assertThat(datasets.rows(made)).hasSize(20 + ROWS);
            assertThat(teacher.requests().size() - steady.requests().size()).isBetween(SLOTS, 2 * SLOTS);
        }
    }
}
