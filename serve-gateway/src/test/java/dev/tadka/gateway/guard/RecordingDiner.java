package dev.tadka.gateway.guard;

import java.util.ArrayList;
import java.util.List;

final class RecordingDiner implements LineReceiver {
    /** Everything that was ever sent, as "kind: text". */
    final List<String> events = new ArrayList<>();

    @Override
    public void ingredient(String text, boolean unverified) {
        events.add("ingredient: " + text);
    }

    @Override
    public void title(String text) {
        events.add("title: " + text);
    }

    @Override
    public void step(String text) {
        events.add("step: " + text);
    }

    @Override
    public void reset() {
        events.add("reset");
    }

    /** The texts of one kind that are still on the page. */
    List<String> shown(String kind) {
        return events.subList(events.lastIndexOf("reset") + 1, events.size()).stream()
                .filter(event -> event.startsWith(kind + ": "))
                .map(event -> event.substring(kind.length() + 2))
                .toList();
    }
}
