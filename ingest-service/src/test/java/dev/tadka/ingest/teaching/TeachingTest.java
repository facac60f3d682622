package dev.tadka.ingest.teaching;

import static dev.tadka.ingest.Ingest.SERVICE;
import static dev.tadka.ingest.Ingest.api;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tadka.contract.ids.UploadId;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.ingest.IngestCalls;
import dev.tadka.contract.ingest.LearntWord;
import dev.tadka.contract.ingest.TaughtWord;
import dev.tadka.cookbook.UnknownIngredient;
import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import dev.tadka.ingest.Ingest;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class TeachingTest {
    private final IngestCalls ingest = api().client().ingest();
    private final Path folder = SERVICE.home().resolve("lexicon");
    private final Path taught = folder.resolve("taught.txt");

    @AfterEach
    void forget() throws IOException {
        DurableFiles.deleteTree(taught);
    }

    @Test
    void anUnknownIngredientIsListedTaughtAndKnownToTheNextCorpus() throws InterruptedException {
        var upload = new UploadId(Ingest.upload(
                Ingest.file("plindor.jsonl", Ingest.recipe("Family rice", "rice;plindor"), "{\"title\": ")));
        var request = new CorpusRequest(List.of(CorpusSource.ofUpload(upload, null, null)), null);
        CorpusResult first = make(request);
        assertThat(first.report().rejected()).isOne();
        assertThat(ingest.rejects(first.id(), 0, 10).items()).isEqualTo(first.firstRejects());
        assertThat(ingest.unknownIngredients(first.id(), 0, 10).items())
                .extracting(UnknownIngredient::ingredient, UnknownIngredient::recipes)
                .containsExactly(tuple("plindor", 1L));

        LearntWord learnt = ingest.teach(new TaughtWord("plindor", "noodles", null, List.of(Allergen.FISH)));

        assertThat(learnt.allergens()).contains(Allergen.GLUTEN, Allergen.FISH);
        CorpusResult second = make(request);
        assertThat(ingest.corpora(0, 1).items().getFirst().report()).isEqualTo(second.report());
        assertThat(ingest.search(second.id(), "rice", List.of(Diet.NON_VEGETARIAN), 0, 10)
                        .total())
                .isOne();
        assertThatThrownBy(() -> ingest.teach(new TaughtWord("Plindors", null, Diet.VEGAN, List.of())))
                .hasMessageContaining("already knows");
        assertThat(taught).hasContent(learnt.line());
    }

    @Test
    void aDietAndItsAllergensAreLearntWhateverHeadingTheFileEndsUnder() throws IOException, InterruptedException {
        Files.writeString(Files.createDirectories(folder).resolve("taught.txt"), "[is fish]\nvrashtik");

        assertThat(ingest.teach(new TaughtWord("quombix", null, Diet.VEGAN, List.of())))
                .extracting(LearntWord::diet, LearntWord::allergens)
                .containsExactly(Diet.VEGAN, List.of());
        assertThat(ingest.teach(new TaughtWord("drazmuk", null, Diet.VEGETARIAN, List.of()))
                        .diet())
                .isEqualTo(Diet.VEGETARIAN);
        assertThat(ingest.teach(new TaughtWord("wuzzgor", null, Diet.NON_VEGETARIAN, List.of(Allergen.values())))
                        .allergens())
                .containsExactlyInAnyOrder(Allergen.values());
        assertThat(ingest.teach(new TaughtWord("peanut glorvex", null, Diet.VEGAN, List.of()))
                        .allergens())
                .containsExactly(Allergen.PEANUTS);
        assertThat(taught).content().startsWith("[is fish]\nvrashtik\n[]\nquombix |");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            "name": "lard", "diet": "vegan"                               ~ 409 ~ already knows
            "name": "chopped", "like": "rice"                             ~ 409 ~ already knows
            "name": "peanutty", "diet": "vegan"                           ~ 409 ~ peanut
            "name": "chicken glorvex", "diet": "vegan"                    ~ 400 ~ make it non_vegetarian
            "name": "glorvex", "diet": "vegan", "allergens": ["milk"]     ~ 400 ~ make it vegetarian
            "name": "glorvex", "diet": "uncertain"                        ~ 400 ~ diet
            "name": "glorvex"                                             ~ 400 ~ either
            "name": "glorvex", "like": "quombix"                          ~ 400 ~ not a food
            "name": "glorvex = lard", "like": "rice"                      ~ 400 ~ name
            "name": "glorvex; lard", "like": "rice"                       ~ 400 ~ name
            "name": "glorvex\\nlard", "like": "rice"                      ~ 400 ~ name
            "name": "glorvex", "like": "rice | word"                      ~ 400 ~ like
            "name": "glorvex - quombix", "like": "rice"                   ~ 409 ~ would not load
            """)
    void whatCouldHideAFoodOrAddAnEntryIsRefusedAndNothingIsWritten(String fields, int status, String cause) {
        assertThat(api().post("/api/v1/lexicon/words", "{" + fields + "}").problem(status))
                .contains(cause);
        assertThat(taught).doesNotExist();
    }

    @Test
    void aFileThatCannotBeWrittenIsNamedAsTheCause() throws IOException {
        Files.createDirectories(taught.resolve("in the way"));

        assertThatThrownBy(() -> ingest.teach(new TaughtWord("glorvex", "rice", null, List.of())))
                .hasMessageContaining("cannot be written");
    }

    @Test
    void theApiDescriptionShowsAJobsResult() {
        JsonNode schemas = api().get("/v3/api-docs").expect(200).at("/components/schemas");

        assertThat(schemas.at("/JobCorpusResult/properties/result").toString()).contains("/CorpusResult");
        assertThat(schemas.at("/CorpusResult/properties").propertyNames()).contains("kept", "firstRejects");
        assertThat(schemas.at("/CorpusResult/properties/id/type").asString()).isEqualTo("string");
    }

    private CorpusResult make(CorpusRequest request) throws InterruptedException {
        return ingest.jobs()
                .await(ingest.start(request, null).id(), CorpusResult.class)
                .result();
    }
}
