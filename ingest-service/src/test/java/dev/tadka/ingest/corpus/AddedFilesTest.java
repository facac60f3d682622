package dev.tadka.ingest.corpus;

import static dev.tadka.ingest.Ingest.DAL;
import static dev.tadka.ingest.Ingest.api;
import static dev.tadka.ingest.Ingest.corpusOf;
import static dev.tadka.ingest.Ingest.each;
import static dev.tadka.ingest.Ingest.file;
import static dev.tadka.ingest.Ingest.recipe;
import static dev.tadka.ingest.Ingest.recipes;
import static dev.tadka.ingest.Ingest.send;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.ingest.Ingest.Part;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AddedFilesTest {
    @Test
    void onlyTheNewAndTheChangedFilesAreRead() {
        Part first = file("added/a.jsonl", recipe("Added dal", DAL), recipe("Added dal", DAL));
        corpusOf(first, file("added/b.jsonl", recipe("Added rice", "rice;water")));

        JsonNode job = api().awaitJob(send(
                "/api/v1/corpora",
                first,
                file("added/b.jsonl", recipe("Added rice", "rice;ghee")),
                file("added/c.jsonl", recipe("Added tea", "tea;water"))));

        assertThat(api().get("/api/v1/jobs/" + job.path("id").asString() + "/events")
                        .body())
                .contains("Taking 1 of 3 files, with 2 recipes");
        assertThat(each(recipes(job.path("result"), "?duplicates=true"), "/diet"))
                .containsExactly("vegan", "vegetarian", "vegan", "vegan");
    }

    @Test
    void anotherLicenceIsAnotherReading() {
        Part dal = file("licensed.jsonl", recipe("Licensed dal", DAL));
        corpusOf(dal, new Part("license", null, "CC0-1.0"));

        assertThat(each(recipes(corpusOf(dal, new Part("license", null, "MIT")), ""), "/source/license"))
                .containsExactly("MIT");
    }
}
