package dev.tadka.contract.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.eval.Comparison;
import dev.tadka.contract.eval.Estimate;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.train.TrainingResult;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BestArmTest {

    @ParameterizedTest
    @CsvSource({
        "PASS, 0.2, PASS, 0.1, full",
        "PASS, 0.1, PASS, 0.2, lora",
        "PASS, 0.1, PASS, 0.1, lora",
        "PASS, 0.3, FAIL, 0.1, lora",
        "TOO_FEW_SAMPLES, 0.1, PASS, 0.3, full",
        "FAIL, 0.5, FAIL, 0.4, full"
    })
    void theGateDecidesThenTheFailuresAndLoraWinsATie(
            GateVerdict loraGate, double loraFailures, GateVerdict fullGate, double fullFailures, String best) {
        List<StageScore> rows = List.of(
                trained("full", ArtifactKind.MODEL),
                trained("lora", ArtifactKind.ADAPTER),
                evaluated("full", fullGate, fullFailures),
                evaluated("lora", loraGate, loraFailures));

        for (List<StageScore> inAnyOrder : List.of(rows, rows.reversed())) {
            assertThat(BestArm.rowOf(Stage.TRAIN, inAnyOrder).map(StageScore::arm))
                    .contains(best);
            assertThat(BestArm.rowOf(Stage.EVALUATE, inAnyOrder).map(StageScore::arm))
                    .contains(best);
        }
    }

    private static StageScore trained(String arm, ArtifactKind kind) {
        return StageScore.of(
                Stage.TRAIN, arm, new TrainingResult(arm, kind, false, "", 1, 2, 1, 0, null), Duration.ZERO, List.of());
    }

    private static StageScore evaluated(String arm, GateVerdict gate, double failures) {
        var rate = new Estimate(failures, 0, 1, 10);
        return StageScore.of(
                Stage.EVALUATE,
                arm,
                new EvaluationResult(new ReportId(arm), false, "", gate, "", new Comparison(rate, rate, rate)),
                Duration.ZERO,
                List.of());
    }
}
