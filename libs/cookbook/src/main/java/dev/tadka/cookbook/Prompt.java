package dev.tadka.cookbook;

import java.util.ArrayList;
import java.util.List;

/**
 * How a student is asked. A tuned model records the version it was taught with, so the wording of a released version
 * never changes: new wording is a new version.
 */
public final class Prompt {
    // Short on purpose: on a CPU a prompt's token costs nearly as much as an answer's.
    private static final List<Prompt> VERSIONS = List.of(new Prompt(1, "You are a cook. Follow the request exactly."));

    private final int version;
    private final String system;

    private Prompt(int version, String system) {
        this.version = version;
        this.system = system;
    }

    /** The version that new datasets use, and that an untuned model is asked with. */
    public static Prompt latest() {
        return VERSIONS.getLast();
    }

    /** @throws IllegalArgumentException if this build does not know the version */
    public static Prompt ofVersion(int version) {
        return VERSIONS.stream()
                .filter(prompt -> prompt.version == version)
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("Prompt version %d is unknown; this Tadka knows versions up to %d"
                                .formatted(version, latest().version)));
    }

    public int version() {
        return version;
    }

    /** The messages that put a cook's request to a model. */
    public List<Message> ask(String request) {
        return List.of(Message.system(system), Message.user(request.strip()));
    }

    /** A training example: {@link #ask} followed by the answer to learn. */
    public List<Message> teach(String request, String answer) {
        var messages = new ArrayList<>(ask(request));
        messages.add(Message.assistant(answer.strip()));
        return List.copyOf(messages);
    }
}
