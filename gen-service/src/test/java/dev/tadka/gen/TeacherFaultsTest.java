package dev.tadka.gen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.cookbook.DatasetRow;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.testkit.Reply;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TeacherFaultsTest {

    /** Whole recipes of one task, so that a sound teacher's every first attempt is kept. */
    static final String RECIPES =
            "mix: {recipe: 1}, templates: {requests: {recipe: ['a {dish} with {wanted}[, no {excluded}]']}}, ";

    private final Datasets datasets = Datasets.of(Corpora.recipes());
    private final ScriptedModelServer one = Teachers.sound();
    private final ScriptedModelServer other = Teachers.sound();

    @AfterEach
    void endTeachers() {
        one.close();
        other.close();
    }

    @Test
    void aSlowTeacherTakesLess() {
        var released = new CountDownLatch(1);
        one.answer(request -> Teachers.soundReply(request).after(released));
        other.answer(request -> {
            await().atMost(Datasets.PATIENCE).pollDelay(Duration.ZERO).until(() -> one.inFlight() == 2);
            return Teachers.soundReply(request);
        });

        Reply accepted = datasets.start(RECIPES + "seed: 11, rows: {teacherRecipe: 20}, concurrency: 2", one, other);
        awaitDone(accepted, 18);
        released.countDown();

        JsonNode made = datasets.api.awaitResult(accepted);
        assertThat(made.path("teachers")
                        .valueStream()
                        .map(each -> each.path("answers").asInt()))
                .containsExactly(2, 18);
    }

    @Test
    void aHungTeacherIsSetAsideAndItsWorkGoesToTheOther() {
        one.answer(_ -> ScriptedReply.hang());
        other.answer(request -> {
            await().atMost(Datasets.PATIENCE)
                    .pollDelay(Duration.ZERO)
                    .until(() -> !one.requests().isEmpty());
            return Teachers.soundReply(request);
        });

        Reply accepted = datasets.start(
                RECIPES + "seed: 12, rows: {teacherRecipe: 12}, concurrency: 2, timeoutSeconds: 2", one, other);

        assertThat(datasets.rows(datasets.api.awaitResult(accepted))).hasSize(12);
        assertThat(changes(accepted, one)).startsWith("set_aside timed_out");
    }

    @Test
    void aTeacherThatCannotWriteEvenOneTokenIsReportedAsHanging() {
        one.setWedged(true);

        Reply accepted = datasets.start(RECIPES + "seed: 21, rows: {teacherRecipe: 1}, timeoutSeconds: 1", one);

        await().atMost(Datasets.PATIENCE)
                .untilAsserted(() -> assertThat(datasets.events(accepted, "teacherHangs"))
                        .extracting(hang -> hang.path("endpoint").asString())
                        .contains(one.uri().toString()));
        one.setWedged(false);
        assertThat(datasets.rows(datasets.api.awaitResult(accepted))).hasSize(1);
    }

    @Test
    void aRequestThatAnotherRowHasCostsTheTeacherNothing() {
        one.answer(Teachers::soundReply);
        String fiveRequests = "templates: {requests: {technique: ['How do I {technique} rice?']},"
                + " words: {techniques: [wash, soak, boil, steam, fry]}}";

        JsonNode made = datasets.api.awaitResult(datasets.start(
                "seed: 22, mix: {technique: 1}, rows: {teacherAnswer: 80}, retries: 2, " + fiveRequests, one));

        assertThat(made.at("/summary/rows").asInt()).isEqualTo(5);
        assertThat(made.at("/summary/rejected/duplicate").asInt()).isEqualTo(75);
        assertThat(one.requests()).hasSize(5);
    }

    @Test
    void withEveryTeacherDownTheJobWaitsSaysWhyAndTakesOneBack() {
        one.close();
        other.close();

        Reply accepted = datasets.start(RECIPES + "seed: 13, rows: {teacherRecipe: 8}, retries: 0", one, other);
        await().atMost(Datasets.PATIENCE)
                .untilAsserted(
                        () -> assertThat(datasets.job(accepted).path("message").asString(""))
                                .contains(
                                        "every teacher is down",
                                        one.uri().getAuthority(),
                                        other.uri().getAuthority()));
        assertThat(datasets.job(accepted).path("state").asString()).isEqualTo("running");
        one.restart();

        assertThat(datasets.rows(datasets.api.awaitResult(accepted))).hasSize(8);
        assertThat(changes(accepted, one)).containsExactly("set_aside unreachable", "taken_back");
    }

    @Test
    void aTeacherWithAnotherModelEndsTheJobAtOnce() {
        try (var wrong = ScriptedModelServer.serving("something-else")) {
            JsonNode job = datasets.api.awaitJob(datasets.start("seed: 14, rows: {teacherRecipe: 2}", wrong));

            assertThat(job.path("error").asString()).contains("No teacher can be used");
        }
    }

    @Test
    void rejectsAreKeptWithTheirReasonsAndRetriedWithinTheBudget() {
        one.enqueue(
                ScriptedReply.text("# Half a").finishing("length"),
                ScriptedReply.text("<think>Hmm.</think> Dal."),
                ScriptedReply.text("Nul \0 byte"),
                ScriptedReply.text("# Da").thenDisconnect(),
                ScriptedReply.text("I cannot cook."));

        JsonNode made = datasets.make(RECIPES + "seed: 15, rows: {teacherRecipe: 2}, retries: 2, concurrency: 1", one);

        assertThat(datasets.rejects(made).stream()
                        .map(each -> each.id() + "/" + each.attempt() + " "
                                + each.rejection().reason()))
                .containsExactlyInAnyOrder(
                        "teacherRecipe-1/1 cut_off",
                        "teacherRecipe-1/2 thinking",
                        "teacherRecipe-1/3 format",
                        "teacherRecipe-2/1 format");
        assertThat(datasets.rows(made)).extracting(DatasetRow::id).containsExactly("teacherRecipe-2");
    }

    @Test
    void aTeacherThatRepeatsItselfGivesOneRow() {
        one.answer("Add a little more cumin and a squeeze of lime.");

        JsonNode made = datasets.make("seed: 16, rows: {teacherAnswer: 5}, mix: {technique: 1}, retries: 0", one);

        assertThat(datasets.rows(made)).hasSize(1);
        assertThat(made.at("/summary/rejected/duplicate").asInt()).isEqualTo(4);
    }

    @Test
    void aTeacherWhoseRowsNearlyAllFailEndsTheJobEarlyAndAMendedOneStartsOver() {
        String settings = RECIPES + "seed: 17, rows: {teacherRecipe: 90}, retries: 0, concurrency: 4";
        one.answer(_ -> ScriptedReply.status(400, "This model's maximum context length is 16 tokens."));

        Reply accepted = datasets.start(settings, one);

        assertThat(datasets.api.awaitJob(accepted).path("error").asString())
                .containsPattern("0 of 5\\d passed in all \\(teacher_error 5\\d\\)");
        assertThat(one.requests()).hasSizeLessThan(60);
        assertThat(datasets.events(accepted, "rejected")).hasSize(20);
        assertThat(datasets.rows(datasets.make(settings, other))).hasSize(90);
    }

    @Test
    void aCancelledJobsRowsServeTheSameRequestAndNoOther() {
        String settings = RECIPES + "seed: 18, rows: {teacherRecipe: 10}, concurrency: 1";
        one.answer(request -> one.requests().size() <= 6 ? Teachers.soundReply(request) : ScriptedReply.hang());
        Reply accepted = datasets.start(settings, one);
        awaitDone(accepted, 6);
        datasets.api.post(Datasets.jobRoute(accepted) + "/cancel", "");
        assertThat(datasets.api.awaitJob(accepted).path("state").asString()).isEqualTo("cancelled");

        datasets.make(settings + ", maxTokens: {recipe: 400}", other);
        assertThat(other.requests()).hasSize(10);
        other.reset();

        assertThat(datasets.rows(datasets.make(settings, other))).hasSize(10);
        assertThat(other.requests()).hasSize(4);
    }

    @Test
    void twoEqualJobsAskOnce() {
        String settings = RECIPES + "seed: 19, rows: {teacherRecipe: 10}";

        List<Reply> both = List.of(datasets.start(settings, one), datasets.start(settings, one));

        assertThat(both.stream()
                        .map(each -> datasets.api.awaitResult(each).path("id"))
                        .distinct())
                .hasSize(1);
        assertThat(one.requests()).hasSize(10);
    }

    private void awaitDone(Reply accepted, int rows) {
        await().atMost(Datasets.PATIENCE)
                .until(() -> datasets.job(accepted).at("/progress/done").asInt(0) == rows);
    }

    private List<String> changes(Reply accepted, ScriptedModelServer teacher) {
        return datasets.events(accepted, "teacher").stream()
                .filter(change ->
                        change.path("endpoint").asString().equals(teacher.uri().toString()))
                .map(change -> (change.path("state").asString() + " "
                                + change.path("cause").stringValue(""))
                        .strip())
                .toList();
    }
}
