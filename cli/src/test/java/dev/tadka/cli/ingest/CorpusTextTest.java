package dev.tadka.cli.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.json.StoredJson;
import org.junit.jupiter.api.Test;

class CorpusTextTest {

    @Test
    void listsWhatWasLeftOutAndWhereTheRestIs() {
        CorpusResult corpus = StoredJson.MAPPER.readValue("""
                {"id": "abc", "reused": true, "headline": "Read 4 records.", "kept": 1, "rejected": 3, "skipped": 1,
                 "read": 4, "background": 0,
                 "firstRejects": [{"file": "a.csv", "place": "line 3", "reason": "The recipe has no title"}],
                 "firstSkipped": [{"file": "a.png", "place": "whole file", "reason": "Not a text file"}]}""", CorpusResult.class);

        assertThat(CorpusText.of(corpus)).isEqualTo("""
                Corpus abc (reused)
                Read 4 records.

                Rejected
                  a.csv, line 3: The recipe has no title
                  and 2 more: GET /api/v1/corpora/abc/rejects

                Skipped
                  a.png: Not a text file

                It is not served yet. To cook from these recipes now, give them to ./tadka ingest --add.""");
    }

    @Test
    void saysSoWhenNothingWasFound() {
        CorpusResult corpus = StoredJson.MAPPER.readValue("""
                {"id": "abc", "reused": false, "headline": "Read 0 records.", "kept": 0, "rejected": 0, "skipped": 0,
                 "background": 0, "firstRejects": [], "firstSkipped": []}""", CorpusResult.class);

        assertThat(CorpusText.isEmpty(corpus)).isTrue();
        assertThat(CorpusText.of(corpus)).contains("Read 0 records.\n\nNo recipe was found.");
    }
}
