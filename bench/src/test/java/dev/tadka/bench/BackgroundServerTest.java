package dev.tadka.bench;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.tadka.launch.Launch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackgroundServerTest {

    @TempDir
    Path folder;

    @Test
    void aPeerThatEndsFailsWithItsLastWords() {
        try (var peer = start("echo 'no such module'; exit 1")) {
            assertThatThrownBy(() -> peer.await(() -> false))
                    .hasMessageContainingAll("peer ended as it started", "no such module");
        }
    }

    @Test
    void aPeerThatNeverAnswersFailsThoughTheQuestionHangs() {
        try (var peer = start("echo 'worker restarted'; touch said; sleep 600")) {
            await().until(() -> Files.exists(folder.resolve("said")));

            assertThatThrownBy(() -> peer.await(BackgroundServerTest::hang, Duration.ofSeconds(1)))
                    .hasMessageContainingAll("peer did not start in 1 s", "worker restarted");
        }
    }

    private static boolean hang() {
        while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
        }
        return false;
    }

    private BackgroundServer start(String script) {
        return new BackgroundServer(
                new Launch("peer", List.of("sh", "-c", script), Map.of(), folder, folder.resolve("log")), folder);
    }
}
