package dev.tadka.ingest.corpus;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.ingest.CorpusParameters;
import dev.tadka.contract.json.StoredJson;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The corrections that stand: each is applied to every later ingest, until it is withdrawn. */
@Component
final class CorrectionLedger {
    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final ArtifactStore artifacts;

    CorrectionLedger(JdbcClient jdbc, TransactionTemplate transactions, ArtifactStore artifacts) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.artifacts = artifacts;
    }

    /** Oldest first. */
    List<StandingCorrection> standing() throws IOException {
        adoptStoredCorpora();
        return jdbc.sql("SELECT content::text FROM correction ORDER BY position")
                .query((row, _) -> parse(row.getString(1)))
                .list();
    }

    /** Whether there was one to withdraw. */
    boolean withdraw(String recipeId) throws IOException {
        adoptStoredCorpora();
        return jdbc.sql("DELETE FROM correction WHERE recipe_id = :id")
                        .param("id", recipeId)
                        .update()
                > 0;
    }

    /** Needs a transaction around it. */
    void record(List<StandingCorrection> corrections) {
        jdbc.sql("LOCK TABLE correction IN SHARE ROW EXCLUSIVE MODE").update();
        for (StandingCorrection correction : corrections) {
            StandingCorrection merged = jdbc.sql("DELETE FROM correction WHERE recipe_id = :id RETURNING content::text")
                    .param("id", correction.recipeId())
                    .query((row, _) -> correction.after(parse(row.getString(1))))
                    .optional()
                    .orElse(correction);
            jdbc.sql("INSERT INTO correction (recipe_id, content) VALUES (:id, :content::jsonb)")
                    .param("id", merged.recipeId())
                    .param("content", StoredJson.canonical(merged))
                    .update();
        }
    }

    /**
     * Takes in, once each and oldest first, the corrections that are written only in a corpus's manifest. Such a corpus
     * was made before there was a ledger, and shows it by not counting its corrected recipes.
     */
    void adoptStoredCorpora() throws IOException {
        Set<String> adopted = jdbc.sql("SELECT corpus_id FROM adopted_corpus")
                .query(String.class)
                .set();
        for (Artifact corpus : artifacts.list(ArtifactKind.CORPUS).reversed()) {
            if (!corpus.manifest().summary().has("corrected")
                    && !corpus.parameters(CorpusParameters.class).corrections().isEmpty()
                    && !adopted.contains(corpus.id())) {
                adopt(corpus);
            }
        }
    }

    private void adopt(Artifact corpus) throws IOException {
        Artifact correctedOne = corpus.manifest().parents().stream()
                .flatMap(parent -> artifacts.find(ArtifactKind.CORPUS, parent).stream())
                .findFirst()
                .orElse(corpus);
        List<StandingCorrection> made = StandingCorrection.madeTo(
                correctedOne, corpus.parameters(CorpusParameters.class).corrections());
        transactions.executeWithoutResult(_ -> {
            int first = jdbc.sql("INSERT INTO adopted_corpus (corpus_id) VALUES (:id) ON CONFLICT DO NOTHING")
                    .param("id", corpus.id())
                    .update();
            if (first > 0) {
                record(made);
            }
        });
    }

    private static StandingCorrection parse(String content) {
        return StoredJson.MAPPER.readValue(content, StandingCorrection.class);
    }
}
