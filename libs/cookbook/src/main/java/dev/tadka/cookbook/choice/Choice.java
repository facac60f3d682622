package dev.tadka.cookbook.choice;

import dev.tadka.cookbook.Reference;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the corpus has for a request.
 *
 * @param dish the words by which she named a dish; null when she named none
 * @param candidates best first; none when nothing is near
 */
public record Choice(@Nullable String dish, List<Candidate> candidates) {
    /** About 600 tokens, which leaves a small model's context as much room for its answer. */
    private static final int LONGEST_REFERENCE = 2000;

    public Choice {
        candidates = List.copyOf(candidates);
    }

    public Optional<Candidate> ready() {
        return candidates.stream().findFirst().filter(Candidate::isReady);
    }

    /** What a model is to write from. A recipe that is ready would only be copied, so then it writes from nothing. */
    public Optional<Candidate> base() {
        return ready().isPresent()
                ? Optional.empty()
                : candidates.stream()
                        .filter(each -> fitsAPrompt(each.reference()))
                        .findFirst();
    }

    public static boolean fitsAPrompt(Reference reference) {
        return reference.recipe().markdown().length() <= LONGEST_REFERENCE;
    }
}
