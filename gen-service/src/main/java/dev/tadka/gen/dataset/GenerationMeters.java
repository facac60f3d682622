package dev.tadka.gen.dataset;

import dev.tadka.gen.rows.Rejection;
import dev.tadka.gen.rows.RowAttempt;
import dev.tadka.inference.Completion;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import org.springframework.stereotype.Component;

/** The teacher's tokens and what becomes of each attempt at a row, for Prometheus. */
@Component
class GenerationMeters {

    private final MeterRegistry meters;
    private final Counter promptTokens;
    private final Counter completionTokens;
    private final Counter kept;

    GenerationMeters(MeterRegistry meters) {
        this.meters = meters;
        promptTokens = meters.counter("tadka.teacher.tokens", "part", "prompt");
        completionTokens = meters.counter("tadka.teacher.tokens", "part", "completion");
        kept = meters.counter("tadka.generation.kept.rows");
        for (Rejection.Reason reason : Rejection.Reason.values()) {
            rejects(reason);
        }
    }

    void answered(Completion completion) {
        promptTokens.increment(completion.usage().promptTokens());
        completionTokens.increment(completion.usage().completionTokens());
    }

    void stored(List<RowAttempt> attempts) {
        for (RowAttempt attempt : attempts) {
            Rejection rejection = attempt.rejection();
            (rejection == null ? kept : rejects(rejection.reason())).increment();
        }
    }

    private Counter rejects(Rejection.Reason reason) {
        return meters.counter("tadka.generation.rejects", "reason", reason.toString());
    }
}
