package dev.tadka.cookbook;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.List;
import java.util.Optional;

/**
 * One line of a dataset's files of pairs, in the conversational layout that TRL reads.
 *
 * @param request the cook's words alone
 * @param from {@code template} or {@code feedback}
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record PreferencePair(
        String id, List<Message> prompt, List<Message> chosen, List<Message> rejected, String request, String from) {
    public static final String TRAIN_FILE = "pairs-train.jsonl";
    public static final String VALIDATION_FILE = "pairs-validation.jsonl";

    /** The student is shown no recipe, since it is in its own writing that it breaks a rule. */
    public static PreferencePair of(
            String id, Prompt prompt, String request, String chosen, String rejected, String from) {
        return new PreferencePair(
                id,
                prompt.ask(request, Optional.empty()),
                List.of(Message.assistant(chosen.strip())),
                List.of(Message.assistant(rejected.strip())),
                request,
                from);
    }
}
