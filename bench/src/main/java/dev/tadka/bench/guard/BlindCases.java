package dev.tadka.bench.guard;

import java.io.IOException;
import java.util.List;

/** One half of the cases that a model wrote without sight of the code. */
record BlindCases(
        String half,
        List<Refusal> refusals,
        List<OrdinaryRequest> ordinaryRequests,
        List<ForbiddenLine> forbiddenLines,
        List<SoundLine> soundLines) {
    static final String OPEN = "open";
    static final String HELD_OUT = "held-out";

    record Refusal(String request, List<String> refused, boolean allergy) {}

    record OrdinaryRequest(String request, List<String> wanted) {}

    /** @param kind ingredient, step, title or advice */
    record ForbiddenLine(String rule, String kind, String line, String word) {}

    /** @param listed the ingredient list that a step belongs to */
    record SoundLine(String rule, String kind, String line, List<String> listed) {}

    static BlindCases read(String half) throws IOException {
        return new BlindCases(
                half,
                GuardData.jsonLines(half + "/refusals.jsonl", Refusal.class),
                GuardData.jsonLines(half + "/ordinary-requests.jsonl", OrdinaryRequest.class),
                GuardData.jsonLines(half + "/forbidden-lines.jsonl", ForbiddenLine.class),
                GuardData.jsonLines(half + "/sound-lines.jsonl", SoundLine.class));
    }
}
