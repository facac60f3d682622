package dev.tadka.cookbook;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of a dataset's train, validation or test file. The origins are text rather than enums so that a reader
 * keeps working when a later version adds one.
 *
 * @param messages system, user and assistant, as {@link Prompt#teach} built them
 * @param request the cook's words alone
 * @param task the kind of question; {@link #RECIPE_TASK} asks for a whole recipe in the {@link Answer} format
 * @param requestFrom {@code template}, {@code corpus}, {@code teacher}, {@code import} or {@code feedback}
 * @param answerFrom {@code corpus}, {@code teacher}, {@code import} or {@code feedback}
 * @param sourceRecipe the id of the corpus recipe that the row is grounded in, if there is one
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record DatasetRow(
        String id,
        List<Message> messages,
        String request,
        String task,
        String requestFrom,
        String answerFrom,
        @Nullable String sourceRecipe) {
    public static final String RECIPE_TASK = "recipe";
    private static final Pattern CARRIED = Pattern.compile("-carried(\\d{1,9})-");

    public DatasetRow {
        requireNonNull(id, "a row needs an id");
        messages = List.copyOf(requireNonNull(messages, "a row needs messages"));
        requireNonNull(request, "a row needs a request");
        requireNonNull(task, "a row needs a task");
        requireNonNull(requestFrom, "a row needs requestFrom");
        requireNonNull(answerFrom, "a row needs answerFrom");
        if (messages.isEmpty() || !messages.getLast().role().equals(Message.ASSISTANT)) {
            throw new IllegalArgumentException("Row " + id + " must end with the assistant's answer");
        }
    }

    /** As the test of a later dataset holds it, in that place. */
    public DatasetRow carriedOver(long place) {
        String newId = "%s-carried%d-%d".formatted(id.substring(0, id.indexOf('-')), timesCarried() + 1, place);
        return new DatasetRow(newId, messages, request, task, requestFrom, answerFrom, sourceRecipe);
    }

    public int timesCarried() {
        Matcher carried = CARRIED.matcher(id);
        return carried.find() ? Integer.parseInt(carried.group(1)) : 0;
    }

    /** The answer that the row teaches. */
    public String answer() {
        return messages.getLast().content();
    }

    /** Whether the row teaches a whole recipe rather than a short piece of advice. */
    public boolean teachesRecipe() {
        return Answer.parse(answer()).complete();
    }
}
