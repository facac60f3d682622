package dev.tadka.console.pages;

import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.ids.ModelId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The usual reasons why the gateway would refuse a promotion, in the words of the forms. The gateway still judges. */
final class PromotionRefusals {
    private PromotionRefusals() {}

    static Optional<String> ofGrounds(@Nullable GateVerdict gate, String override) {
        if (gate == GateVerdict.PASS || !override.isBlank()) {
            return Optional.empty();
        }
        String finding = gate == null
                ? "This model has not been evaluated."
                : gate == GateVerdict.FAIL
                        ? "This model failed its evaluation."
                        : "This model's evaluation had too few answers to judge it.";
        return Optional.of(finding + " To promote it all the same, give a reason, which is kept on record.");
    }

    static Optional<String> ofShare(ModelId model, int percent, @Nullable Route inForce) {
        if (percent < 1 || percent > Route.ALL) {
            return Optional.of("The share must be from 1 to 100 percent.");
        }
        if (percent < Route.ALL && (inForce == null || inForce.settledModelId().equals(model))) {
            return Optional.of("A canary needs another model in service to answer the other requests.");
        }
        return Optional.empty();
    }
}
