package dev.tadka.cookbook;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.List;

/**
 * One line of a corpus's {@code background.jsonl}: an encyclopedia page, or a note that answers one question. A list
 * that a stored line lacks is read as empty.
 *
 * @param text plain paragraphs with a blank line between them
 * @param questions the wordings of the question that a note answers, its title first; empty for a page
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record BackgroundArticle(
        String title, String text, List<String> categories, CorpusRecipe.Source source, List<String> questions) {
    public static final String FILE = "background.jsonl";

    public BackgroundArticle {
        requireNonNull(title, "an article needs a title");
        requireNonNull(text, "an article needs a text");
        requireNonNull(source, "an article needs a source");
        categories = categories == null ? List.of() : List.copyOf(categories);
        questions = questions == null ? List.of() : List.copyOf(questions);
    }
}
