package dev.tadka.ingest.corpus;

import static dev.tadka.ingest.Ingest.DAL;
import static dev.tadka.ingest.Ingest.ROOT;
import static dev.tadka.ingest.Ingest.SERVICE;
import static dev.tadka.ingest.Ingest.api;
import static dev.tadka.ingest.Ingest.askFor;
import static dev.tadka.ingest.Ingest.each;
import static dev.tadka.ingest.Ingest.recipe;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.testkit.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("long")
class InterruptedCorpusTest {
    private static final int RECIPES = 60_000;

    @BeforeAll
    static void writeManyRecipes() throws IOException {
        Files.write(
                ROOT.resolve("many.jsonl"),
                IntStream.range(0, RECIPES)
                        .mapToObj(row -> recipe("Dal " + row, DAL))
                        .toList());
    }

    @Test
    void carriesOnAfterARestartWithoutReadingTheFilesAgain() {
        Reply accepted = startAndAwaitTagging("restarted");

        SERVICE.restart();

        JsonNode job = api().awaitJob(accepted);
        assertThat(job.path("attempt").asInt()).isEqualTo(2);
        assertThat(job.at("/result/read").asInt()).isEqualTo(RECIPES);
        assertThat(each(job.at("/profile/phases"), "/name"))
                .containsOnlyOnce("unify")
                .endsWith("de-duplicate");
    }

    @Test
    void leavesNothingWhenCancelled() {
        Reply accepted = startAndAwaitTagging("cancelled");

        api().post(jobRoute(accepted) + "/cancel", "");

        assertThat(api().awaitJob(accepted).path("state").asString()).isEqualTo("cancelled");
        assertThat(api().get("/api/v1/corpora?size=1000").body()).doesNotContain("cancelled");
    }

    private static Reply startAndAwaitTagging(String attribution) {
        Reply accepted = askFor(Map.of("path", ROOT.resolve("many.jsonl").toString(), "attribution", attribution));
        await().atMost(Duration.ofMinutes(5))
                .until(() -> api().get(jobRoute(accepted))
                                .json()
                                .at("/profile/phases")
                                .size()
                        > 0);
        return accepted;
    }

    private static String jobRoute(Reply accepted) {
        return "/api/v1/jobs/" + accepted.expect(202).path("id").asString();
    }
}
