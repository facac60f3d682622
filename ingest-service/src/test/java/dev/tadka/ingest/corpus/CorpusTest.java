package dev.tadka.ingest.corpus;

import static dev.tadka.ingest.Ingest.DAL;
import static dev.tadka.ingest.Ingest.api;
import static dev.tadka.ingest.Ingest.corpusFrom;
import static dev.tadka.ingest.Ingest.corpusOf;
import static dev.tadka.ingest.Ingest.each;
import static dev.tadka.ingest.Ingest.file;
import static dev.tadka.ingest.Ingest.form;
import static dev.tadka.ingest.Ingest.recipe;
import static dev.tadka.ingest.Ingest.recipes;
import static dev.tadka.ingest.Ingest.route;
import static dev.tadka.ingest.Ingest.send;
import static dev.tadka.ingest.Ingest.upload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.ingest.Ingest.Part;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class CorpusTest {
    private static final String CATFISH = recipe("Fried catfish", "2 catfish fillets;salt");

    @Test
    void accountsForEveryRecord() {
        Part rows = file("home/rows.jsonl", recipe("Dal", DAL), "{\"title\": \"Torn", CATFISH, recipe("Easy dal", DAL));
        Part copy = file("more.jsonl", CATFISH, recipe("Rice", "rice;" + "salt;".repeat(9) + "water"));

        JsonNode job = api().awaitJob(send("/api/v1/corpora", rows, copy));

        JsonNode corpus = job.path("result");
        assertThat(corpus.path("headline").asString())
                .isEqualTo("Read 6 records: kept 3 (2 vegan, 0 vegetarian, 1 non-vegetarian, 0 uncertain), "
                        + "2 duplicates, 1 rejected.");
        assertThat(each(job.at("/profile/phases"), "/name")).containsExactly("unify", "tag", "de-duplicate");
        JsonNode report = api().get(route(corpus, "")).expect(200);
        Map.of("read", 6, "kept", 3, "duplicates", 2, "rejected", 1).forEach((name, count) -> {
            assertThat(corpus.path(name).asInt()).as(name).isEqualTo(count);
            assertThat(report.path(name).asInt()).as(name).isEqualTo(count);
        });
        JsonNode reject = api().get(route(corpus, "/rejects")).expect(200).at("/items/0");
        assertThat(reject.path("file").asString()).isEqualTo("home/rows.jsonl");
        assertThat(reject.path("place").asString()).contains("2");
        assertThat(reject.path("reason").asString()).isNotBlank();
        assertThat(corpus.path("firstRejects")).containsExactly(reject);
        assertThat(each(api().get("/api/v1/corpora?size=1000").expect(200).path("items"), "/id"))
                .contains(corpus.path("id").asString());
    }

    @Test
    void listsDuplicatesOnlyWhenAskedEachWithAnIdOfItsOwn() {
        JsonNode corpus = corpusOf(file("rows.jsonl", CATFISH, CATFISH, CATFISH));

        List<JsonNode> all = recipes(corpus, "?duplicates=true");

        String kept = all.getFirst().path("id").asString();
        assertThat(recipes(corpus, "")).containsExactly(all.getFirst());
        assertThat(each(all, "/id")).doesNotHaveDuplicates();
        assertThat(each(all, "/duplicateOf")).containsExactly("", kept, kept);
        assertThat(each(all, "/allergens/0")).containsOnly("fish");
        assertThat(each(all.getFirst().path("evidence"), "/term")).anyMatch(term -> term.contains("catfish"));
    }

    @Test
    void keepsSimilarRecipesApartWhenTheirDietsDiffer() {
        JsonNode corpus = corpusOf(file("rows.jsonl", recipe("Dal", DAL), recipe("Dal", DAL + ";ghee")));

        assertThat(each(recipes(corpus, ""), "/diet")).containsExactly("vegan", "vegetarian");
    }

    @Test
    void keepsTheSameRecipesWhateverTheOrderOfFilesAndRows() {
        String quick = recipe("Quick dal", DAL);
        String best = recipe("Best dal", DAL);

        JsonNode one = corpusOf(file("a.jsonl", quick, CATFISH), file("b.jsonl", best, CATFISH));
        JsonNode other = corpusOf(file("a.jsonl", CATFISH, best), file("b.jsonl", CATFISH, quick));

        assertThat(each(recipes(one, ""), "/id"))
                .hasSize(2)
                .containsExactlyInAnyOrderElementsOf(each(recipes(other, ""), "/id"));
    }

    @Test
    void reusesACorpusUntilItsFilesOrSettingsChange() {
        Map<String, String> one = Map.of("upload", upload(file("one.jsonl", recipe("Reused dal", DAL), CATFISH)));
        Map<String, String> two = Map.of("upload", upload(file("two.jsonl", recipe("Plain dal", DAL), CATFISH)));

        JsonNode first = corpusFrom(one, two);
        JsonNode again = corpusFrom(two, one);
        JsonNode stricter =
                api().awaitResult(api().post("/api/v1/corpora", Map.of("sources", List.of(one, two), "similarity", 1)));

        assertThat(each(List.of(first, again, stricter), "/reused")).containsExactly("false", "true", "false");
        assertThat(again.path("id")).isEqualTo(first.path("id"));
        assertThat(each(List.of(first, again, stricter), "/kept")).containsExactly("2", "2", "3");
    }

    @Test
    void givesTheSendersCreditToRecipesThatStateNone() {
        String credited = """
                {"@context": "https://schema.org", "@type": "Recipe", "name": "Salted rice", "license": "CC0-1.0",
                 "recipeIngredient": ["rice", "salt"], "recipeInstructions": "Boil."}""";

        JsonNode corpus = corpusOf(
                file("a.jsonld", credited),
                file("b.jsonl", CATFISH, recipe("Dal", DAL)),
                new Part("license", null, "CC-BY-4.0"),
                new Part("attribution", null, "The café's notebook"));

        assertThat(each(recipes(corpus, ""), "/source/license")).containsExactly("CC0-1.0", "CC-BY-4.0", "CC-BY-4.0");
        assertThat(each(recipes(corpus, ""), "/source/attribution")).containsOnly("The café's notebook");
    }

    @Test
    void rejectsAnOversizedRecipeAlone() {
        JsonNode corpus =
                corpusOf(file("rows.jsonl", CATFISH, recipe("Endless", ("salt ".repeat(100) + ";").repeat(250))));

        assertThat(each(List.of(corpus), "/headline").getFirst()).contains("kept 1", "1 rejected");
    }

    @Test
    void startsOneJobForOneIdempotencyKey() {
        var request = form("/api/v1/corpora", file("once.jsonl", CATFISH)).header("Idempotency-Key", "once");

        assertThat(api().send(request).expect(202).path("id"))
                .isEqualTo(api().send(request).expect(202).path("id"));
    }

    @Test
    void fillsInDefaultsThatItAcceptsAgain() {
        JsonNode settings = api().post("/api/v1/corpora/settings", "{\"sources\": [{\"wikibooks\": \"Soups\"}]}")
                .expect(200);

        assertThat(settings.toString()).isEqualTo("""
                {"sources":[{"wikibooks":"Soups","depth":0,"maxPages":10000,"refresh":false}],"similarity":0.85}""");
        assertThat(api().post("/api/v1/corpora/settings", settings).expect(200)).isEqualTo(settings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                                    | sources:
            {"sources": []}                                       | sources:
            {"sources": [null]}                                   | sources[0]:
            {"sources": [{}]}                                     | sources[0].place: must be given
            {"sources": [{"gutenberg": 1, "wikibooks": "Soups"}]} | sources[0]: needs exactly one
            {"sources": [{"gutenberg": 1, "depth": 1}]}           | sources[0]: can have depth
            {"sources": [{"gutenberg": 0}]}                       | sources[0].gutenberg:
            {"sources": [{"gutenberg": 99999999999}]}             | sources[0].gutenberg:
            {"sources": [{"wikibooks": "Soups#top"}]}             | sources[0].wikibooks:
            {"sources": [{"upload": "absent"}]}                   | sources[0].upload:
            {"sources": [{"gutenberg": 1}], "similarity": 0.2}    | similarity:
            {"sources": [{"gutenberg": 1}], "similarity": "NaN"}  | similarity:
            {"sources": [{"gutenberg": 1}], "similarty": 0.9}     | similarty:
            """)
    void namesTheFieldAtFault(String body, String problem) {
        assertThat(api().post("/api/v1/corpora", body).problem(400)).startsWith(problem);
        assertThat(api().post("/api/v1/corpora/settings", body).problem(400)).startsWith(problem);
    }

    @Test
    void describesItsRoutes() {
        assertThat(api().get("/v3/api-docs")
                        .expect(200)
                        .at("/paths/~1api~1v1~1corpora/post/requestBody/content")
                        .propertyNames())
                .contains("application/json", "multipart/form-data");
    }

    @Test
    void keepsToTheOperatorsLimitsAndSaysWhatItSkipped() {
        JsonNode corpus = corpusOf(
                file("rows.jsonl", CATFISH, "{\"a\":".repeat(40) + "1" + "}".repeat(40)),
                file("README.md", "Our family's recipes."));

        assertThat(corpus.at("/firstRejects/0/reason").asString()).contains("maxNesting is 32");
        assertThat(corpus.path("headline").asString()).endsWith("1 rejected; 1 non-recipe skipped.");
        assertThat(each(corpus.path("firstSkipped"), "/file")).containsExactly("README.md");
        assertThat(api().get(route(corpus, "/skipped")).expect(200).path("items"))
                .isEqualTo(corpus.path("firstSkipped"));
    }
}
