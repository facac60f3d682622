package dev.tadka.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.cookbook.Prompt;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.testkit.KillableService;
import dev.tadka.testkit.Reply;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("long")
class KilledServiceTest {

    @Test
    void aKilledReplayAsksOnlyForWhatItLacks(@TempDir Path home) throws IOException {
        try (var service = new KillableService(EvalService.class, home);
                var evaluations = new Evaluations(service.api(), home, Prompt.plain())) {
            ScriptedModelServer student = evaluations.student;
            student.answer(_ ->
                    student.requests().size() == 14 ? ScriptedReply.hang() : ScriptedReply.text(Evaluations.SOUND));
            Reply accepted = evaluations.start("'requests': 10, 'seeds': 1, 'concurrency': 1");
            await().atMost(Evaluations.PATIENCE).until(() -> student.requests().size() == 14);

            service.startAgain();

            assertThat(evaluations.report(accepted).at("/candidate/answers").asInt())
                    .isEqualTo(10);
            assertThat(student.requests()).hasSize(21);
        }
    }
}
