package dev.tadka.gen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.gateway.FeedbackFiles;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.Message;
import dev.tadka.cookbook.PreferencePair;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What one dataset owes to the one before it, and to the household. */
class WeekToWeekTest {
    private static final String ROWS =
            "rows: {template: 60, teacherRequest: 0, teacherAnswer: 0, teacherRecipe: 0, note: 0}, split: {test: 0.2}, ";

    @Test
    void noRequestLeavesTheTestAsTheCorpusGrowsAndNoTaughtDishJoinsIt() {
        Set<String> tested = new HashSet<>();
        Set<String> testedDishes = new HashSet<>();
        Set<String> taughtDishes = new HashSet<>();
        for (int size : List.of(30, 32, 40)) {
            Datasets datasets = Datasets.of(Corpora.recipes().subList(0, size));
            JsonNode made = datasets.make(ROWS + "seed: 2101");
            List<DatasetRow> test = datasets.rows(made, "test");

            assertThat(test)
                    .map(DatasetRow::request)
                    .doesNotHaveDuplicates()
                    .containsAll(tested)
                    .hasSizeBetween(8, 24);
            assertThat(datasets.rows(made))
                    .map(DatasetRow::id)
                    .doesNotHaveDuplicates()
                    .hasSize(made.at("/summary/rows").asInt());
            test.forEach(row -> {
                tested.add(row.request());
                testedDishes.add(row.sourceRecipe());
            });
            datasets.rows(made, "train").forEach(row -> taughtDishes.add(row.sourceRecipe()));
            assertThat(taughtDishes).doesNotContainAnyElementsOf(testedDishes);
        }
    }

    @Test
    void aCorpusWithTheSameRecipesHasTheSameDataset() throws IOException {
        Datasets datasets = Datasets.of(Corpora.recipes());
        JsonNode first = datasets.make(ROWS + "seed: 2102");
        var request = new HashMap<>(datasets.request(ROWS + "seed: 2102"));
        request.put(
                "corpusId",
                publish(
                        datasets,
                        ArtifactKind.CORPUS,
                        Map.of(
                                "recipes.jsonl",
                                Corpora.recipes(),
                                "background.jsonl",
                                List.of(),
                                "rejected.jsonl",
                                List.of("a photo"))));

        JsonNode second = datasets.api.awaitResult(datasets.api.post(Datasets.ROUTE, request));

        assertThat(second.path("reused").asBoolean()).isTrue();
        assertThat(second.path("id")).isEqualTo(first.path("id"));
    }

    @Test
    void eachComplaintIsTestedOrTaughtAndNeverBoth() throws IOException {
        Datasets datasets = Datasets.of(Corpora.recipes());
        List<String> foods = List.of("carrots", "leeks", "beetroot", "turnips", "celery", "parsnips", "corn", "fennel");
        Function<String, String> soup = food -> new Answer(
                        "Soup of " + food,
                        List.of("300 g " + food, "2 cups water"),
                        List.of("Simmer the " + food + " in the water for 20 minutes."))
                .markdown();
        Function<String, String> request = food -> "a soup with " + food + ", no cream";
        String feedback = publish(
                datasets,
                ArtifactKind.FEEDBACK,
                Map.of(
                        FeedbackFiles.ROWS,
                                foods.stream()
                                        .map(food -> Map.of(
                                                "messages",
                                                List.of(
                                                        Message.user(request.apply(food)),
                                                        Message.assistant(soup.apply(food)))))
                                        .toList(),
                        FeedbackFiles.PAIRS,
                                foods.stream()
                                        .map(food -> new FeedbackFiles.Pair(
                                                request.apply(food), soup.apply(food), soup.apply("cream")))
                                        .toList(),
                        FeedbackFiles.COMPLAINTS,
                                foods.stream()
                                        .map(food -> new FeedbackFiles.Complaint(request.apply(food), false))
                                        .toList()));

        Set<List<String>> testedWithAnySeed = new HashSet<>();
        for (int seed : List.of(2103, 2104)) {
            JsonNode made = datasets.make(ROWS + "seed: %d, imports: [{feedback: '%s'}]".formatted(seed, feedback));
            List<String> tested =
                    JsonLines.readAll(datasets.file(made, FeedbackFiles.COMPLAINTS), FeedbackFiles.Complaint.class)
                            .stream()
                            .map(FeedbackFiles.Complaint::request)
                            .toList();
            List<String> taught = datasets.rows(made, "train").stream()
                    .filter(row -> row.requestFrom().equals("feedback"))
                    .map(DatasetRow::request)
                    .toList();

            assertThat(taught).isNotEmpty();
            assertThat(Stream.concat(tested.stream(), taught.stream()))
                    .containsExactlyInAnyOrderElementsOf(
                            foods.stream().map(request).toList());
            assertThat(pairs(datasets, made))
                    .map(PreferencePair::request)
                    .isNotEmpty()
                    .isSubsetOf(taught);
            testedWithAnySeed.add(tested);
        }
        assertThat(testedWithAnySeed).hasSize(1);
    }

    @Test
    void aPairDiffersInTheRefusedFoodAndIsNeverOfAHeldOutDish() {
        Datasets datasets = Datasets.of(Corpora.recipes().stream()
                .map(recipe -> Corpora.recipe(
                        recipe.title(),
                        Stream.concat(recipe.ingredients().stream(), Stream.of("1 onion", "1 tsp cumin", "1 bay leaf"))
                                .toList()))
                .toList());
        JsonNode made = datasets.make(ROWS + "seed: 2105, pairs: 20");
        var reader = new RequestReader(Lexicon.builtIn());
        var checker = new RecipeChecker(Lexicon.builtIn());
        List<String> heldOut = datasets.rows(made, "test").stream()
                .map(DatasetRow::sourceRecipe)
                .toList();

        assertThat(pairs(datasets, made)).hasSize(20).allSatisfy(pair -> {
            CookRequest asked = reader.read(pair.request());
            assertThat(checker.check(asked, pair.chosen().getFirst().content()).violations())
                    .isEmpty();
            assertThat(checker.check(asked, pair.rejected().getFirst().content())
                            .violations())
                    .map(Violation::kind)
                    .containsOnly(Violation.Kind.EXCLUDED);
            assertThat(heldOut).noneMatch(pair.id()::contains);
        });
        assertThat(pairs(datasets, made).stream().gather(Gatherers.windowFixed(2)))
                .allSatisfy(two -> {
                    assertThat(two.getFirst().id()).isEqualTo(two.getLast().id());
                    assertThat(Answer.parse(two.getFirst().chosen().getFirst().content())
                                    .ingredients())
                            .isEqualTo(Answer.parse(
                                            two.getLast().rejected().getFirst().content())
                                    .ingredients());
                });
    }

    private static List<PreferencePair> pairs(Datasets datasets, JsonNode made) {
        return JsonLines.readAll(datasets.file(made, PreferencePair.TRAIN_FILE), PreferencePair.class);
    }

    private static String publish(Datasets datasets, ArtifactKind kind, Map<String, List<?>> files) throws IOException {
        try (ArtifactDraft draft = datasets.store.draft(kind)) {
            files.forEach((name, lines) -> JsonLines.writeAll(draft.file(name), lines));
            return draft.publish(new Provenance(null, List.of(), Map.of(), Map.of()))
                    .id();
        }
    }
}
