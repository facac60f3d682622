package dev.tadka.gateway.recipes;

import dev.tadka.contract.gateway.RecipeEvent;
import dev.tadka.gateway.guard.LineReceiver;
import dev.tadka.gateway.streaming.EventStream;

record StreamingLineReceiver(EventStream events) implements LineReceiver {
    @Override
    public void ingredient(String text, boolean unverified) {
        events.event(RecipeEvent.INGREDIENT.label(), new RecipeEvent.StreamedIngredient(text, unverified));
    }

    @Override
    public void title(String text) {
        events.event(RecipeEvent.TITLE.label(), new RecipeEvent.StreamedLine(text));
    }

    @Override
    public void step(String text) {
        events.event(RecipeEvent.STEP.label(), new RecipeEvent.StreamedLine(text));
    }

    @Override
    public void reset() {
        events.event(RecipeEvent.RESET.label(), new RecipeEvent.StreamReset());
    }
}
