package dev.tadka.cookbook;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * How a student is asked. A tuned model records the version it was taught with, so the wording of a released version
 * never changes: new wording is a new version.
 */
public final class Prompt {
    // Short on purpose: on a CPU a prompt's token costs nearly as much as an answer's.
    private static final String COOK = "You are a cook. Follow the request exactly.";
    private static final Prompt PLAIN = new Prompt(1);
    private static final Prompt GROUNDED = new Prompt(2);
    private static final Prompt ADAPTING = new Prompt(3);
    private static final List<Prompt> VERSIONS = List.of(PLAIN, GROUNDED, ADAPTING);

    private final int version;

    private Prompt(int version) {
        this.version = version;
    }

    /** The request alone. A model that records no version is asked this way. */
    public static Prompt plain() {
        return PLAIN;
    }

    /** Also shows the model another dish to draw on; {@code Grounding} chooses that. */
    public static Prompt grounded() {
        return GROUNDED;
    }

    /**
     * Shows the model a recipe that rules have brought as near to the request as they can, and what is left to do. New
     * datasets and untuned models get it unless told otherwise.
     */
    public static Prompt adapting() {
        return ADAPTING;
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
        return version == GROUNDED.version;
    }

    public boolean isAdapting() {
        return version == ADAPTING.version;
    }

    /**
     * The messages that put a request to a model.
     *
     * @param reference the recipe to draw on; the plain version does not show it
     */
    public List<Message> ask(String request, Optional<Reference> reference) {
        return List.of(system(reference), Message.user(request.strip()));
    }

    /** The message that opens every conversation. */
    public Message system(Optional<Reference> reference) {
        return Message.system(COOK + reference.map(this::shown).orElse(""));
    }

    private String shown(Reference reference) {
        String recipe = reference.recipe().markdown();
        if (!isAdapting()) {
            return isGrounded() ? "\n\nA similar recipe, to draw on:\n\n" + recipe : "";
        }
        String toDo = reference.toDo().stream().map(Prompt::instruction).collect(Collectors.joining("; "));
        return "\n\nStart from this recipe:\n\n%s\n\nTo do: %s."
                .formatted(recipe, toDo.isEmpty() ? "turn it into the dish that is asked for" : toDo);
    }

    private static String instruction(Unmade unmade) {
        return switch (unmade.kind()) {
            case FORBIDDEN_FOOD -> "do without " + unmade.words();
            case WANTED_FOOD -> "use " + unmade.words();
            case EQUIPMENT, TIME, OTHER -> "make it " + unmade.words();
        };
    }

    /** A training example: {@link #ask} followed by the answer to learn. */
    public List<Message> teach(String request, Optional<Reference> reference, String answer) {
        var messages = new ArrayList<>(ask(request, reference));
        messages.add(Message.assistant(answer.strip()));
        return List.copyOf(messages);
    }
}
