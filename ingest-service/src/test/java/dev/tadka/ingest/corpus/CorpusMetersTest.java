package dev.tadka.ingest.corpus;

import static dev.tadka.ingest.Ingest.DAL;
import static dev.tadka.ingest.Ingest.api;
import static dev.tadka.ingest.Ingest.corpusOf;
import static dev.tadka.ingest.Ingest.file;
import static dev.tadka.ingest.Ingest.recipe;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorpusMetersTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            incomplete   | a.jsonl | {"title": "Toast", "ingredients": [], "steps": ["Toast it."]}
            damaged      | b.jsonl | {"title": "Toast",, }
            past_a_limit | c.jsonl | {"title": "Toast", "ingredients": DEEP}
            unsupported  | d.xml   | <?xml version="1.0"?><recipe/>
            """)
    void aRejectIsCountedOnceUnderItsReason(String reason, String name, String content) {
        String label = "reason=\"" + reason + "\"";
        double rejects = api().metric("tadka_ingest_rejects_total", label);
        double kept = api().metric("tadka_ingest_recipes_total", "outcome=\"kept\"");
        var faulty = file(name, content.replace("DEEP", "[".repeat(100) + "]".repeat(100)));

        corpusOf(faulty, file("sound.jsonl", recipe("Metered dal", DAL)));
        var again = corpusOf(faulty, file("sound.jsonl", recipe("Metered dal", DAL)));

        assertThat(api().metric("tadka_ingest_rejects_total", label))
                .as(again.path("firstRejects").toString())
                .isEqualTo(rejects + 1);
        assertThat(api().metric("tadka_ingest_recipes_total", "outcome=\"kept\""))
                .isEqualTo(kept + 1);
    }
}
