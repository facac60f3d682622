package dev.tadka.ingestion.read;

import java.util.List;

/**
 * An encyclopedia page or a note, kept as background for questions and for the teacher.
 *
 * @param text plain paragraphs with a blank line between them
 * @param questions the wordings of the question that a note answers, its title first; empty for a page
 */
public record Article(String title, String text, List<String> categories, RecipeOrigin origin, List<String> questions) {

    public Article {
        categories = List.copyOf(categories);
        questions = List.copyOf(questions);
    }
}
