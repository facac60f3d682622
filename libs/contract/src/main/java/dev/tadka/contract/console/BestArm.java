package dev.tadka.contract.console;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.train.TrainingResult;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Of a run's arms, those that pass their gate come first, then those with fewer failures, and LoRA wins a tie. */
public final class BestArm {

    private BestArm() {}

    /** The stage's row, which of several is the best arm's. Until an arm is evaluated, the first arm counts. */
    public static Optional<StageScore> rowOf(Stage stage, List<StageScore> scores) {
        List<StageScore> rows = rows(stage, scores);
        if (rows.size() < 2) {
            return rows.stream().findFirst();
        }
        return rows(Stage.EVALUATE, scores).stream()
                .min(Comparator.comparing((StageScore row) -> evaluation(row).gate() != GateVerdict.PASS)
                        .thenComparingDouble(
                                row -> evaluation(row).failures().candidate().value())
                        .thenComparing(row -> isFull(row, scores)))
                .flatMap(best -> ofItsArm(best, rows))
                .or(() -> Optional.of(rows.getFirst()));
    }

    private static boolean isFull(StageScore row, List<StageScore> scores) {
        return ofItsArm(row, rows(Stage.TRAIN, scores))
                        .orElseThrow()
                        .resultAs(TrainingResult.class)
                        .kind()
                == ArtifactKind.MODEL;
    }

    private static Optional<StageScore> ofItsArm(StageScore row, List<StageScore> others) {
        return others.stream()
                .filter(other -> Objects.equals(other.arm(), row.arm()))
                .findFirst();
    }

    private static EvaluationResult evaluation(StageScore row) {
        return row.resultAs(EvaluationResult.class);
    }

    private static List<StageScore> rows(Stage stage, List<StageScore> scores) {
        return scores.stream().filter(score -> score.stage() == stage).toList();
    }
}
