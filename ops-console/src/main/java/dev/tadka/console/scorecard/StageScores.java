package dev.tadka.console.scorecard;

import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.json.StoredJson;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.hibernate.annotations.ColumnTransformer;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;

/** The finished stages of all runs. A run that is started again skips those it finds here. */
public interface StageScores extends Repository<StageScores.StageScoreRow, StageScores.StageOfRun> {

    record StageOfRun(UUID runId, String stage) {}

    @Entity(name = "stage_score")
    @IdClass(StageOfRun.class)
    @SuppressWarnings("NullAway.Init")
    final class StageScoreRow {
        @Id
        UUID runId;

        @Id
        String stage;

        @Column(columnDefinition = "json")
        @ColumnTransformer(write = "cast(? as json)")
        String score;
    }

    StageScoreRow saveAndFlush(StageScoreRow row);

    List<StageScoreRow> findByRunId(UUID runId);

    record Made(UUID runId, StageScore score) {}

    // Not by JSON's operators, which refuse a document that holds a NUL anywhere.
    @NativeQuery("select * from stage_score where strpos(score::text, :artifactId) > 0")
    List<StageScoreRow> findNaming(String artifactId);

    /** The row of the run that did a reused stage's work, if a run did. */
    default Optional<Made> makerOf(StageScore reused) {
        return findNaming(reused.artifactId()).stream()
                .map(row -> new Made(row.runId, StoredJson.MAPPER.readValue(row.score, StageScore.class)))
                .filter(made -> made.score().stage() == reused.stage()
                        && !made.score().reused()
                        && made.score().artifactId().equals(reused.artifactId()))
                .findFirst();
    }

    default void add(UUID runId, StageScore score) {
        var row = new StageScoreRow();
        row.runId = runId;
        row.stage = score.key();
        row.score = StoredJson.MAPPER.writeValueAsString(score);
        saveAndFlush(row);
    }

    default List<StageScore> of(UUID runId) {
        return findByRunId(runId).stream()
                .map(row -> StoredJson.MAPPER.readValue(row.score, StageScore.class))
                // LoRA's arms come before the full fine-tune's.
                .sorted(Comparator.comparing(StageScore::stage)
                        .thenComparing(score -> score.key().contains("full"))
                        .thenComparing(score -> score.key()))
                .toList();
    }
}
