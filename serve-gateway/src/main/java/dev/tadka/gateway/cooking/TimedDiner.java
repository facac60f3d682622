package dev.tadka.gateway.cooking;

import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.guard.Diner;

/** Notes for the audit when the first line was shown. */
record TimedDiner(Diner diner, Trace trace) implements Diner {
    @Override
    public void ingredient(String text, boolean unverified) {
        trace.lineShown();
        diner.ingredient(text, unverified);
    }

    @Override
    public void title(String text) {
        diner.title(text);
    }

    @Override
    public void step(String text) {
        trace.lineShown();
        diner.step(text);
    }

    @Override
    public void reset() {
        diner.reset();
    }
}
