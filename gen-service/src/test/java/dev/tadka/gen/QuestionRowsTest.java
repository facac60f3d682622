package dev.tadka.gen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.question.QuestionPrompt;
import dev.tadka.scripted.ScriptedModelServer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class QuestionRowsTest {
    private static final String PASSAGE =
            "To prepare, cook or season okra for a curry, stew or other dish, dry it first.";

    private final Datasets datasets = new Datasets(
            Datasets.service().api(),
            Datasets.service().home(),
            List.of(Corpora.recipe("Okra curry", List.of("300 g okra", "1 tbsp oil"))),
            List.of(
                    article("Okra", PASSAGE, "CC-BY-SA-4.0", List.of()),
                    article("Yeast", "Yeast raises bread.", "GFDL-1.3", List.of()),
                    article(
                            "What is gur?",
                            "It is unrefined cane sugar, sold in blocks.",
                            "MIT",
                            List.of("What is gur?"))));

    @Test
    void theStudentIsShownThePassageThatTheTeacherWasAndTheCardHasItsLicence() throws IOException {
        try (ScriptedModelServer teacher = Teachers.sound()) {
            JsonNode made = datasets.make("rows: {teacherAnswer: 1}, mix: {technique: 1}", teacher);

            assertThat(teacher.requests().getLast().system()).contains(PASSAGE).doesNotContain("Yeast");
            assertThat(datasets.rows(made))
                    .singleElement()
                    .satisfies(row ->
                            assertThat(row.messages().getFirst().content()).contains("Answer the question", PASSAGE));
            assertThat(Files.readString(datasets.file(made, "README.md")))
                    .contains("| CC-BY-SA-4.0 | 1 |")
                    .doesNotContain("GFDL");
            assertThat(Files.readString(datasets.file(made, "sources.jsonl"))).contains("Writers of Okra");
        }
    }

    @Test
    void aNoteIsARowWithoutATeacher() throws IOException {
        var accepted = datasets.start("rows: {note: 5}");
        JsonNode made = datasets.api.awaitResult(accepted);

        JsonNode progress = datasets.job(accepted).path("progress");
        assertThat(progress.path("done").asInt()).isEqualTo(1);
        assertThat(progress.path("total").asInt()).isEqualTo(1);
        assertThat(datasets.rows(made))
                .extracting(DatasetRow::messages)
                .containsExactly(
                        QuestionPrompt.teach("What is gur?", List.of(), "It is unrefined cane sugar, sold in blocks."));
        assertThat(Files.readString(datasets.file(made, "README.md"))).contains("| MIT | 1 |", "| note | 1 |");
    }

    private static BackgroundArticle article(String title, String text, String license, List<String> questions) {
        var source = new CorpusRecipe.Source("made-up.xml", null, "yaml", null, license, "Writers of " + title);
        return new BackgroundArticle(title, text, List.of(), source, questions);
    }
}
