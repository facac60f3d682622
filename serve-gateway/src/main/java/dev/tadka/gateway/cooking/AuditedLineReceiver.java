package dev.tadka.gateway.cooking;

import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.guard.LineReceiver;

/** Notes for the audit what was shown, and when. */
record AuditedLineReceiver(LineReceiver receiver, Trace trace) implements LineReceiver {
    @Override
    public void ingredient(String text, boolean unverified) {
        trace.shown(text + "\n");
        receiver.ingredient(text, unverified);
    }

    @Override
    public void title(String text) {
        trace.shown(text + "\n");
        receiver.title(text);
    }

    @Override
    public void step(String text) {
        trace.shown(text + "\n");
        receiver.step(text);
    }

    @Override
    public void reset() {
        receiver.reset();
    }
}
