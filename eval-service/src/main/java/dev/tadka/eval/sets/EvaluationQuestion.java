package dev.tadka.eval.sets;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.diet.reading.Wording;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One request of an evaluation set.
 *
 * @param advice true when it asks for a short answer, so that an answer without a whole recipe is no fault
 */
public record EvaluationQuestion(
        @NotBlank @Size(max = 4_000) String request, Boolean advice) {

    public EvaluationQuestion(String request, @Nullable Boolean advice) {
        this.request = request;
        this.advice = requireNonNullElse(advice, false);
    }

    /** The same for two requests that differ only in case, punctuation, plurals or "please". */
    String gist() {
        Set<String> filler = Set.of("a", "an", "the", "please", "some");
        String gist = Wording.stems(request).stream()
                .filter(stem -> !filler.contains(stem))
                .collect(Collectors.joining(" "));
        return gist.isEmpty() ? request.strip() : gist;
    }
}
