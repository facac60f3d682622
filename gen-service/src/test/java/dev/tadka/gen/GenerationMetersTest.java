package dev.tadka.gen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.scripted.ScriptedModelServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class GenerationMetersTest {

    private final Datasets datasets = Datasets.of(Corpora.recipes());
    private final ScriptedModelServer teacher = Teachers.sound();

    @AfterEach
    void endTeacher() {
        teacher.close();
    }

    @Test
    void theTeachersTokensAndEachAttemptAreMetered() {
        double tokens = datasets.api.metric("tadka_teacher_tokens_total", "part=\"completion\"");
        double kept = datasets.api.metric("tadka_generation_kept_rows_total");
        double cutOff = datasets.api.metric("tadka_generation_rejects_total", "reason=\"cut_off\"");

        JsonNode made = datasets.make(
                "seed: 71, retries: 0, maxTokens: {recipe: 16}, rows: {template: 20, teacherRecipe: 3}", teacher);

        assertThat(datasets.api.metric("tadka_teacher_tokens_total", "part=\"completion\"") - tokens)
                .isPositive()
                .isEqualTo(made.at("/teachers/0/completionTokens").asDouble());
        assertThat(datasets.api.metric("tadka_generation_kept_rows_total") - kept)
                .isEqualTo(made.at("/summary/rows").asDouble());
        assertThat(datasets.api.metric("tadka_generation_rejects_total", "reason=\"cut_off\"") - cutOff)
                .isEqualTo(3);
    }
}
