package dev.tadka.gateway.recipes;

import dev.tadka.gateway.guard.Diner;
import dev.tadka.gateway.streaming.EventStream;
import java.util.Map;

record StreamingDiner(EventStream events) implements Diner {
    private record Line(String text) {}

    private record IngredientLine(String text, boolean unverified) {}

    @Override
    public void ingredient(String text, boolean unverified) {
        events.event("ingredient", new IngredientLine(text, unverified));
    }

    @Override
    public void title(String text) {
        events.event("title", new Line(text));
    }

    @Override
    public void step(String text) {
        events.event("step", new Line(text));
    }

    @Override
    public void reset() {
        events.event("reset", Map.of());
    }
}
