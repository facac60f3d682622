package dev.tadka.eval.replay;

import dev.tadka.contract.eval.Side;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.stereotype.Component;

/** The tokens of the answers that an evaluation asks for, for Prometheus. */
@Component
class ReplayMeters {

    private final MeterRegistry meters;

    ReplayMeters(MeterRegistry meters) {
        this.meters = meters;
        for (Side side : Side.values()) {
            add(side, 0, 0);
        }
    }

    void answered(Exchange exchange) {
        add(exchange.side(), exchange.promptTokens(), exchange.completionTokens());
    }

    private void add(Side side, int promptTokens, int completionTokens) {
        String name = "tadka.evaluation.tokens";
        meters.counter(name, "side", side.label(), "part", "prompt").increment(promptTokens);
        meters.counter(name, "side", side.label(), "part", "completion").increment(completionTokens);
    }
}
