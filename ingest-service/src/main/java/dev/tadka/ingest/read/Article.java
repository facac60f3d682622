package dev.tadka.ingest.read;

import java.util.List;

/**
 * An encyclopedia page, kept as background for the teacher.
 *
 * @param text plain paragraphs with a blank line between them
 */
public record Article(String title, String text, List<String> categories, Origin origin) {

    public Article {
        categories = List.copyOf(categories);
    }
}
