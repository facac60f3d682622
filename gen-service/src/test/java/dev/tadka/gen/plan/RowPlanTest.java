package dev.tadka.gen.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.gen.Task;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.gen.Corpora;
import dev.tadka.gen.rows.RowChecks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tools.jackson.dataformat.yaml.YAMLMapper;

class RowPlanTest {

    private static final Lexicon LEXICON = Lexicon.builtIn();
    private static final RequestReader READER = new RequestReader(LEXICON);
    private static final String EVERY_KIND =
            "rows: {template: 30, teacherRequest: 10, teacherAnswer: 10, teacherRecipe: 30}";

    @Property(tries = 8, seed = "1")
    void aSeedDecidesThePlan(@ForAll int seed) {
        List<PlannedRow> rows = plan("seed: " + seed + ", " + EVERY_KIND);

        assertThat(rows).hasSize(80).isEqualTo(plan("seed: " + seed + ", " + EVERY_KIND));
        assertThat(rows).isNotEqualTo(plan("seed: " + (seed + 1L) + ", " + EVERY_KIND));
        assertThat(rows).extracting(PlannedRow::id).doesNotHaveDuplicates();
    }

    @Test
    void tasksFollowTheMix() {
        Map<Task, Long> counts = plan("rows: {teacherRecipe: 100}, mix: {regional: 35, adapt: 15, pantry: 50}").stream()
                .collect(Collectors.groupingBy(PlannedRow::task, Collectors.counting()));

        assertThat(counts).isEqualTo(Map.of(Task.REGIONAL, 35L, Task.ADAPT, 15L, Task.PANTRY, 50L));
    }

    @Test
    void mostTemplateRowsWantFoodsAndExcludeOneThatTheDietWouldAllow() {
        List<PlannedRow> rows = plan("rows: {template: 200}");
        var checks = new RowChecks(LEXICON);
        var checker = new RecipeChecker(LEXICON);

        assertThat(rows)
                .allSatisfy(row -> assertThat(row.judge("", checks).rejection()).isNull());
        List<CookRequest> asked =
                rows.stream().map(row -> READER.read(row.request())).toList();
        assertThat(asked).filteredOn(each -> each.wanted().size() >= 2).hasSizeGreaterThan(150);
        assertThat(asked).filteredOn(each -> !each.exclusions().isEmpty()).hasSizeGreaterThan(150);
        assertThat(asked.stream().flatMap(each -> each.exclusions().stream())).contains("coconut", "okra");
        assertThat(asked).allSatisfy(each -> {
            var diet = new CookRequest(each.diets(), List.of(), List.of(), List.of(), null, null);
            assertThat(each.exclusions())
                    .allMatch(food -> checker.checkIngredient(diet, food).passes());
        });
    }

    @Test
    void promptsOfAKindShareTheirPrefixAndHoldTheRuleBesideTheTask() {
        List<PlannedRow> rows = plan("rows: {teacherRecipe: 60}, mix: {adapt: 1}");

        assertThat(rows.stream().map(row -> row.prompt().getFirst()).distinct()).hasSize(1);
        assertThat(rows)
                .filteredOn(row -> row.request().contains("vegetarian"))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(row.prompt().getLast().content())
                        .startsWith(row.request() + "\nVegetarian: no meat or fish; dairy is fine.")
                        .doesNotContainPattern("You may use.*chicken"));
    }

    @Test
    void aRecipeThatIsTaggedWithAnAllergenIsNeverTaughtAsFreeOfIt() {
        Stream<CorpusRecipe> corrected = Corpora.recipes().stream()
                .map(each -> new CorpusRecipe(
                        each.id(),
                        each.title(),
                        each.ingredients(),
                        each.steps(),
                        each.diet(),
                        List.of("peanuts"),
                        null,
                        each.source(),
                        List.of(),
                        List.of(),
                        null,
                        each.tags(),
                        RecipeDetails.NONE));

        assertThat(plan("rows: {template: 200}")).anyMatch(row -> row.request().contains("peanuts"));
        assertThat(plan("rows: {template: 200}", corrected))
                .noneMatch(row -> READER.read(row.request()).exclusions().contains("peanuts"));
    }

    private static List<PlannedRow> plan(String yaml) {
        return plan(yaml, Corpora.recipes().stream());
    }

    private static List<PlannedRow> plan(String yaml, Stream<CorpusRecipe> recipes) {
        DatasetSettings settings = YAMLMapper.shared().readValue("{" + yaml + "}", DatasetSettings.class);
        List<SourceDish> dishes =
                SourceDishes.sample(recipes, settings.templates().words(), new Seeds(settings.seed()));
        var rows = new ArrayList<PlannedRow>();
        new RowPlan(dishes, new DatasetBackground(List.of(), settings, LEXICON), settings, LEXICON)
                .forEachRemaining(rows::add);
        return rows;
    }
}
