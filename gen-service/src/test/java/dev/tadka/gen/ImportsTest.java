package dev.tadka.gen;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ImportsTest {

    private static final String DAL =
            "# Crème Dal\n\n## Ingredients\n- 1 cup lentils\n- 1 tbsp oil\n\n## Steps\n1. Boil the lentils in 3 cups water for 25 minutes.";
    private static final String GOOD =
            row("A dal with lentils", DAL) + row("How do I salt beans?", "Salt them near the end.");

    private final Datasets datasets = Datasets.of(Corpora.recipes());

    @TempDir
    Path folder;

    @Test
    void importedRowsPassTheSameChecks() throws IOException {
        Files.writeString(
                folder.resolve("rows.jsonl"),
                GOOD
                        + row("A vegan dal", DAL.replace("oil", "ghee"))
                        + row("Another dal, please", DAL)
                        + row("A curry", DAL.replace("Crème", "Gobi"))
                        + row("How do I fry?", "<think>Oil?</think> Use hot oil.")
                        + "{\"messages\": [{\"role\": 7, \"content\": {}}]}\n"
                        + "not json\n"
                        + "x".repeat(300_000));

        JsonNode made = importing("path: '%s', license: MIT".formatted(folder));

        assertThat(datasets.rows(made)).extracting(DatasetRow::requestFrom).containsExactly("import", "import");
        assertThat(made.at("/summary/rejected"))
                .hasToString("{\"diet\":1,\"duplicate\":1,\"format\":3,\"thinking\":1,\"title\":1}");
        assertThat(datasets.rejects(made))
                .anyMatch(each -> each.rejection().detail().equals("rows.jsonl, line 8 is not JSON."));
        assertThat(Files.readString(datasets.file(made, "README.md"))).contains("| MIT |");
    }

    @Test
    void aFileReadsTheSameHoweverItWasSaved() throws IOException {
        String inParts = GOOD.replaceAll("\"content\":(\"[^\"]*\")", "\"content\":[{\"type\":\"text\",\"text\":$1}]");
        Path file = folder.resolve("rows.jsonl");
        Files.writeString(file, GOOD);
        List<DatasetRow> clean = datasets.rows(importing("path: '" + file + "'"));
        assertThat(clean).hasSize(2);

        for (byte[] saved : List.of(
                ("\uFEFF" + GOOD.replace("\n", "\r\n\r\n")).getBytes(UTF_8),
                ("\uFEFF" + GOOD.strip()).getBytes(UTF_16LE),
                inParts.getBytes(UTF_8))) {
            Files.write(file, saved);
            JsonNode made = importing("path: '" + file + "'");

            assertThat(made.path("reused").asBoolean()).isFalse();
            assertThat(datasets.rows(made)).isEqualTo(clean);
        }
    }

    @Test
    void everyLayoutGivesTheSameRow() throws IOException {
        String request = "\"How do I salt beans?\"";
        String answer = "\"Salt them near the end.\"";
        List<DatasetRow> clean = rowsOf("a.jsonl", row("How do I salt beans?", "Salt them near the end."));

        for (String layout : List.of(
                "{\"conversations\": [{\"from\": \"human\", \"value\": %s}, {\"from\": \"gpt\", \"value\": %s}]}",
                "{\"instruction\": %s, \"input\": \"\", \"output\": %s}",
                "{\"prompt\": %s, \"completion\": %s}",
                "\uFEFF[\n {\"prompt\": [{\"role\": \"user\", \"content\": %s}],\n \"completion\": [{\"role\": \"assistant\", \"content\": %s}]}\n]")) {
            assertThat(rowsOf("a.json", layout.formatted(request, answer)))
                    .as(layout)
                    .isEqualTo(clean);
        }
        for (String codec : List.of("snappy", "zstd")) {
            Path parquet =
                    Path.of("src/test/resources/chats-" + codec + ".parquet").toAbsolutePath();
            assertThat(datasets.rows(importing("path: '" + parquet + "'"))).isEqualTo(clean);
        }
    }

    @Test
    void eachAnswerOfAChatIsARowUnderTheRulesSaidBeforeIt() throws IOException {
        String chat = """
                {"system": "The user is vegan.", "history": [["What can I fry cumin in?", "Fry it in a spoon of oil."],\
                 ["And the onions?", "Use the same oil for them."]], "instruction": "What goes on top?", "output": "A spoon of ghee goes on top."}
                """;

        JsonNode made = importing("path: '" + Files.writeString(folder.resolve("chat.jsonl"), chat) + "'");

        assertThat(made.at("/summary/rejected")).hasToString("{\"diet\":1}");
        assertThat(datasets.rows(made))
                .extracting(row ->
                        row.messages().stream().skip(1).map(Message::content).toList())
                .containsExactlyInAnyOrder(
                        List.of("What can I fry cumin in?\nIt must be: vegan.", "Fry it in a spoon of oil."),
                        List.of(
                                "What can I fry cumin in?\nIt must be: vegan.", "Fry it in a spoon of oil.",
                                "And the onions?\nIt must be: vegan.", "Use the same oil for them."));
    }

    @Test
    void ourOwnDatasetComesBackWholeInItsSplits() {
        JsonNode first = datasets.make("rows: {template: 120}");

        JsonNode again = datasets.make("seed: 9, rows: {}, imports: [{path: '"
                + datasets.file(first, "train.jsonl").getParent() + "'}]");

        for (String split : List.of("train.jsonl", "validation.jsonl", "test.jsonl")) {
            assertThat(JsonLines.readAll(datasets.file(again, split), DatasetRow.class))
                    .isNotEmpty()
                    .usingRecursiveFieldByFieldElementComparatorIgnoringFields("id")
                    .containsExactlyInAnyOrderElementsOf(
                            JsonLines.readAll(datasets.file(first, split), DatasetRow.class));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cut.json    | [{"prompt": "a", "completion": "b"}, {"pro | cut.json is not JSON after its record 1
            cut.parquet | PAR1 and no more                           | cut.parquet cannot be read as Parquet
            """)
    void aFileThatBreaksOffFailsWithItsName(String name, String content, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve(name), content);

        assertThat(datasets.api
                        .awaitJob(datasets.start("rows: {}, imports: [{path: '" + file + "'}]"))
                        .path("error")
                        .asString())
                .contains(cause);
    }

    private List<DatasetRow> rowsOf(String name, String content) throws IOException {
        return datasets.rows(importing("path: '" + Files.writeString(folder.resolve(name), content) + "'"));
    }

    @Test
    void theCooksFeedbackBecomesRowsAndAParent() throws IOException {
        String feedback;
        try (ArtifactDraft draft = datasets.store.draft(ArtifactKind.FEEDBACK)) {
            Files.writeString(draft.file("rows.jsonl"), GOOD);
            feedback = draft.publish(new Provenance(null, List.of(), Map.of(), Map.of()))
                    .id();
        }

        JsonNode made = importing("feedback: '" + feedback + "'");

        assertThat(datasets.rows(made)).extracting(DatasetRow::answerFrom).containsExactly("feedback", "feedback");
        assertThat(datasets.store
                        .require(ArtifactKind.DATASET, made.path("id").asString())
                        .manifest()
                        .parents())
                .containsExactly(datasets.corpusId, feedback);
    }

    @Test
    void aFolderWithNoRowsFailsWithTheCause() {
        JsonNode job = datasets.api.awaitJob(datasets.start("rows: {}, imports: [{path: '" + folder + "'}]"));

        assertThat(job.path("error").asString()).contains("has no .jsonl, .json or .parquet file");
    }

    private JsonNode importing(String source) {
        return datasets.make("rows: {}, imports: [{" + source + "}]");
    }

    private static String row(String request, String answer) {
        List<Message> messages = List.of(Message.system("Be brief."), Message.user(request), Message.assistant(answer));
        return new String(JsonLines.encode(Map.of("messages", messages)), UTF_8);
    }
}
