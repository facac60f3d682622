package dev.tadka.gateway.cooking;

import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.guard.Diner;

/** Notes for the audit what was shown, and when. */
record AuditedDiner(Diner diner, Trace trace) implements Diner {
    @Override
    public void ingredient(String text, boolean unverified) {
        trace.shown(text + "\n");
        diner.ingredient(text, unverified);
    }

    @Override
    public void title(String text) {
        trace.shown(text + "\n");
        diner.title(text);
    }

    @Override
    public void step(String text) {
        trace.shown(text + "\n");
        diner.step(text);
    }

    @Override
    public void reset() {
        diner.reset();
    }
}
