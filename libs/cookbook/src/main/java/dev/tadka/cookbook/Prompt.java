package dev.tadka.cookbook;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How a student is asked. A tuned model records the version it was taught with, so the wording of a released version
 * never changes: new wording is a new version.
 */
public final class Prompt {
    // Short on purpose: on a CPU a prompt's token costs nearly as much as an answer's.
    private static final String COOK = "You are a cook. Follow the request exactly.";
    private static final Prompt PLAIN = new Prompt(1, false);
    private static final Prompt GROUNDED = new Prompt(2, true);
    private static final List<Prompt> VERSIONS = List.of(PLAIN, GROUNDED);

    private final int version;
    private final boolean grounded;

    private Prompt(int version, boolean grounded) {
        this.version = version;
        this.grounded = grounded;
    }

    /** The newest version that holds the request alone. New datasets and untuned models get it unless told otherwise. */
    public static Prompt latest() {
        return PLAIN;
    }

    /** The newest version that also shows the model a recipe to draw on; {@link Grounding} chooses that. */
    public static Prompt grounded() {
        return GROUNDED;
    }

    /**
     * The prompt that a model was taught with.
     *
     * @throws IllegalArgumentException if this build does not know the version
     */
    public static Prompt ofVersion(int version) {
        return VERSIONS.stream()
                .filter(prompt -> prompt.version == version)
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("Prompt version %d is unknown; this Tadka knows versions up to %d"
                                .formatted(version, VERSIONS.getLast().version)));
    }

    public int version() {
        return version;
    }

    public boolean isGrounded() {
        return grounded;
    }

    /** The messages that put a cook's request to a model, with no recipe to draw on. */
    public List<Message> ask(String request) {
        return ask(request, Optional.empty());
    }

    /**
     * The messages that put a request to a model.
     *
     * @param reference the recipe to draw on; only a grounded version shows it
     */
    public List<Message> ask(String request, Optional<Answer> reference) {
        return List.of(system(reference), Message.user(request.strip()));
    }

    /** The message that opens every conversation. */
    public Message system(Optional<Answer> reference) {
        return Message.system(reference
                .filter(_ -> grounded)
                .map(recipe -> COOK + "\n\nA similar recipe, to draw on:\n\n" + recipe.markdown())
                .orElse(COOK));
    }

    /** A training example: {@link #ask} followed by the answer to learn. */
    public List<Message> teach(String request, String answer) {
        return teach(request, Optional.empty(), answer);
    }

    public List<Message> teach(String request, Optional<Answer> reference, String answer) {
        var messages = new ArrayList<>(ask(request, reference));
        messages.add(Message.assistant(answer.strip()));
        return List.copyOf(messages);
    }
}
