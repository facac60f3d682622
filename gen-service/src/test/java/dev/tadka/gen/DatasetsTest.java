package dev.tadka.gen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.gen.DatasetRequest;
import dev.tadka.contract.gen.GenCalls;
import dev.tadka.contract.gen.Task;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.Prompt;
import dev.tadka.cookbook.question.QuestionPrompt;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.testkit.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class DatasetsTest {

    private static final Datasets datasets = Datasets.of(Corpora.recipes());
    private static final ScriptedModelServer teacher = Teachers.sound();

    @BeforeEach
    void forgetRequests() {
        teacher.reset();
    }

    @AfterAll
    static void endTeacher() {
        teacher.close();
    }

    @Test
    void writesEveryKindOfRowWithItsOriginsAndACard() throws IOException {
        JsonNode made =
                datasets.make("rows: {template: 60, teacherRequest: 8, teacherAnswer: 8, teacherRecipe: 30}", teacher);

        List<DatasetRow> rows = datasets.rows(made);
        assertThat(rows).hasSizeGreaterThan(100);
        assertThat(rows.stream()
                        .map(row -> row.requestFrom() + "/" + row.answerFrom())
                        .distinct())
                .containsExactlyInAnyOrder("template/corpus", "teacher/corpus", "template/teacher");
        assertThat(rows.stream().map(DatasetRow::task).distinct()).hasSize(Task.values().length);
        assertThat(rows)
                .filteredOn(row -> !row.teachesRecipe())
                .allSatisfy(row -> assertThat(row.messages())
                        .isEqualTo(QuestionPrompt.teach(row.request(), List.of(), row.answer())));
        assertThat(Files.readString(datasets.file(made, "README.md")))
                .contains(datasets.corpusId, "| Teacher | teacher |", "| CC0-1.0 |", "{split: test, path: test.jsonl}");
        assertThat(datasets.api
                        .get(Datasets.ROUTE + "/" + made.path("id").asString())
                        .expect(200)
                        .at("/summary/rows")
                        .asInt())
                .isEqualTo(rows.size());
    }

    @Test
    void theSameRequestIsReusedAndAChangedOneIsAskedAfresh() throws InterruptedException {
        String settings = "seed: 2, rows: {teacherRecipe: 6}";
        GenCalls gen = datasets.api.client().gen();
        var request = StoredJson.MAPPER.convertValue(datasets.request(settings), DatasetRequest.class);
        assertThat(gen.lookUp(request)).isEmpty();
        JsonNode first = datasets.make(settings, teacher);
        teacher.reset();

        JsonNode again = datasets.make(settings + ", concurrency: 3", teacher);
        assertThat(again.path("id")).isEqualTo(first.path("id"));
        assertThat(again.path("reused").asBoolean()).isTrue();
        assertThat(gen.lookUp(request).orElseThrow().id())
                .hasToString(first.path("id").asString());
        assertThat(teacher.requests()).isEmpty();

        assertThat(datasets.make(settings + ", temperature: 0.2", teacher).path("id"))
                .isNotEqualTo(first.path("id"));
        assertThat(teacher.requests()).hasSizeGreaterThanOrEqualTo(6);
    }

    @Test
    void noDishOrNearCopyOfItIsInTwoSplits() {
        List<String> base = List.of(
                "2 cups dried brown lentils",
                "6 cups water",
                "1 large red onion",
                "3 ripe tomatoes, chopped",
                "1 tsp ground cumin",
                "1 tsp whole mustard seeds",
                "2 tbsp sunflower oil",
                "fresh mint leaves");
        var recipes = new ArrayList<>(Corpora.recipes());
        for (String name : List.of("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")) {
            recipes.add(Corpora.recipe(name + " lentil dal", base));
        }
        Datasets alike = Datasets.of(recipes);

        JsonNode made = alike.make("rows: {template: 300}, split: {validation: 0.33, test: 0.33}");

        Map<String, Set<String>> splitsOfDish = new HashMap<>();
        for (String split : Datasets.SPLITS) {
            assertThat(alike.rows(made, split)).isNotEmpty();
            for (DatasetRow row : alike.rows(made, split)) {
                String dish = row.sourceRecipe().replaceFirst("\\w+day-", "");
                splitsOfDish.computeIfAbsent(dish, _ -> new HashSet<>()).add(split);
            }
        }
        assertThat(splitsOfDish)
                .containsKey("lentil-dal")
                .allSatisfy((_, splits) -> assertThat(splits).hasSize(1));
        assertThat(made.at("/summary/dishes").asInt()).isEqualTo(splitsOfDish.size());
    }

    @Test
    void tailoringChangesOnlyTitlesAndTheOrderOfIngredientsAndTheCardSaysSo() {
        JsonNode plain = datasets.make("rows: {template: 60}");
        JsonNode tailored = datasets.make("tailored: true, rows: {template: 60}");

        Map<String, Answer> before = datasets.rows(plain, "train").stream()
                .collect(Collectors.toMap(DatasetRow::request, row -> Answer.parse(row.answer())));
        assertThat(datasets.rows(tailored, "train"))
                .hasSize(before.size())
                .anyMatch(row -> !row.answer().equals(before.get(row.request()).markdown()))
                .allSatisfy(row -> {
                    Answer now = Answer.parse(row.answer());
                    assertThat(now.steps()).isEqualTo(before.get(row.request()).steps());
                    assertThat(now.ingredients())
                            .containsExactlyInAnyOrderElementsOf(
                                    before.get(row.request()).ingredients());
                });
        assertThat(datasets.store
                        .require(ArtifactKind.DATASET, tailored.path("id").asString())
                        .file("README.md"))
                .content()
                .contains("Recipes were changed");
    }

    @Test
    void aRowShowsARecipeThatLacksWhatIsLeftToDoOrShowsNone() {
        List<DatasetRow> rows = datasets.rows(datasets.make("rows: {template: 80}"));
        String plain = Prompt.plain().system(Optional.empty()).content();

        assertThat(rows)
                .filteredOn(row -> row.messages().getFirst().content().equals(plain))
                .isNotEmpty();
        assertThat(rows)
                .filteredOn(row -> row.messages().getFirst().content().contains("To do: use "))
                .hasSizeGreaterThan(rows.size() / 3)
                .allSatisfy(row -> {
                    String system = row.messages().getFirst().content();
                    String food = system.replaceFirst("(?s).*To do: use ([^;.]+).*", "$1");
                    assertThat(Answer.parse(system).ingredients())
                            .isNotEmpty()
                            .noneMatch(line -> line.endsWith(" g " + food));
                    assertThat(row.answer()).contains(food);
                });
    }

    @Test
    void aGroundedPromptShowsAnotherRecipeOfTheTrainingSplit() {
        JsonNode made = datasets.make("grounded: true, rows: {template: 80}, split: {test: 0.4}");

        Set<String> taught =
                datasets.rows(made, "train").stream().map(DatasetRow::answer).collect(Collectors.toSet());
        assertThat(datasets.rows(made)).allSatisfy(row -> {
            String system = row.messages().getFirst().content();
            assertThat(system).doesNotContain(row.answer());
            assertThat(taught).anyMatch(system::endsWith);
        });
        assertThat(datasets.store
                        .require(ArtifactKind.DATASET, made.path("id").asString())
                        .manifest()
                        .parameters()
                        .path("promptVersion")
                        .asInt())
                .isEqualTo(Prompt.grounded().version());
    }

    @Test
    void aPreviewTriesTheUsersOwnWordingAndKeepsNothing() {
        String settings = """
                rows: {template: 5000, teacherRecipe: 5000}, mix: {recipe: 1},
                templates: {requests: {recipe: ["Cook me {wanted} tonight[, no {excluded}]"]}}""";
        int before = datasets.store.list(ArtifactKind.DATASET).size();

        JsonNode preview = datasets.api.awaitResult(
                datasets.api.post(Datasets.ROUTE + "/preview?rows=2", datasets.request(settings, teacher)));

        assertThat(preview.path("rows"))
                .hasSize(4)
                .allSatisfy(row -> assertThat(row.path("request").asString()).startsWith("Cook me "));
        assertThat(preview.path("teacherPrompts")).hasSize(2);
        assertThat(teacher.requests()).hasSize(2);
        assertThat(datasets.store.list(ArtifactKind.DATASET)).hasSize(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rows: {template: -1}                                  | settings.rows.template
            rows: {template: 0}                                   | asks for no row
            rows: {template: 250000, teacherRecipe: 1}            | at most 250000
            rows: {tempalte: 1}                                   | settings.rows.tempalte
            rows: {teacherAnswer: 1}                              | teacher.endpoints
            rows: {template: 1}, mix: {nutrition: 1}              | mix must give a weight
            mix: {dessert: 1}                                     | settings.mix
            mix: {recipe: -1}                                     | mix.recipe
            concurrency: 0                                        | settings.concurrency
            temperature: hot                                      | settings.temperature
            split: {validation: 0.5, test: 0.5}                   | settings.split
            templates: {requests: {recipe: ["{flavour}"]}}        | unknown blank {flavour}
            templates: {requests: {recipe: ["[a {dish}"]}}        | settings.templates.requests
            templates: {requests: {recipe: [null]}}               | settings.templates
            templates: {teacher: {recipe: {user: "{request}"}}}   | system
            imports: [null]                                       | imports
            imports: [{}]                                         | settings.imports[0]
            imports: [{path: rows.jsonl}]                         | settings.imports[0].path
            imports: [{path: /no/such/rows.jsonl}]                | settings.imports[0].path
            imports: [{hub: "--help"}]                            | settings.imports[0].hub
            imports: [{feedback: abc}]                            | settings.imports[0].feedback
            """)
    void badSettingsAreRefusedByName(String settings, String named) {
        assertThat(datasets.start(settings).problem(400)).contains(named);
    }

    @Test
    void badInputsAreRefusedByName() {
        Api api = datasets.api;
        assertThat(api.post(Datasets.ROUTE, "{}").problem(400)).contains("corpusId");
        assertThat(api.post(Datasets.ROUTE, Map.of("corpusId", "../x")).problem(400))
                .contains("corpusId");
        assertThat(api.post(Datasets.ROUTE, Map.of("corpusId", datasets.corpusId))
                        .problem(400))
                .contains("teacher");
        assertThat(api.post(
                                Datasets.ROUTE,
                                Map.of(
                                        "corpusId",
                                        datasets.corpusId,
                                        "teacher",
                                        Map.of("model", "m", "endpoints", List.of("nowhere"))))
                        .problem(400))
                .contains("endpoints");
        assertThat(api.post(Datasets.ROUTE + "/preview?rows=99", datasets.request(""))
                        .problem(400))
                .contains("rows");
        api.get(Datasets.ROUTE + "/abc").problem(404);
        api.send(api.anonymous(Datasets.ROUTE)).problem(401);
        assertThat(api.get("/v3/api-docs").expect(200).path("paths").has(Datasets.ROUTE))
                .isTrue();
    }

    @Test
    void aCorpusWithNoWholeRecipeFailsWithTheCause() {
        Datasets empty = Datasets.of(List.of(Corpora.recipe("Air", List.of())));

        assertThat(empty.api
                        .awaitJob(empty.start("rows: {template: 3}"))
                        .path("error")
                        .asString())
                .contains("no recipe with ingredients and steps");
    }
}
