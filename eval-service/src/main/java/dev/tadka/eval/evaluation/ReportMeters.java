package dev.tadka.eval.evaluation;

import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.eval.Side;
import dev.tadka.eval.grading.Flaw;
import dev.tadka.eval.grading.Graded;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import org.springframework.stereotype.Component;

/** The gate and the flaws of each new report, for Prometheus. A report that is reused counts nothing. */
@Component
class ReportMeters {

    private final MeterRegistry meters;

    ReportMeters(MeterRegistry meters) {
        this.meters = meters;
        for (GateVerdict gate : GateVerdict.values()) {
            gates(gate);
        }
        for (Side side : Side.values()) {
            for (Flaw flaw : Flaw.values()) {
                flaws(side, flaw);
            }
        }
    }

    void published(GateVerdict gate, List<Graded> answers) {
        gates(gate).increment();
        for (Graded answer : answers) {
            Flaw flaw = answer.flaw();
            if (flaw != null) {
                flaws(answer.exchange().side(), flaw).increment();
            }
        }
    }

    private Counter gates(GateVerdict gate) {
        return meters.counter("tadka.evaluation.gates", "gate", gate.label());
    }

    private Counter flaws(Side side, Flaw flaw) {
        return meters.counter("tadka.evaluation.flaws", "side", side.label(), "flaw", flaw.label());
    }
}
