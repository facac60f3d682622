package dev.tadka.cookbook.question;

import dev.tadka.cookbook.BackgroundArticle;
import java.util.List;

/** Finds the background that a question may draw on. */
public interface ArticleSearch {
    /** The notes whose own questions share a topic with this one, best first. */
    List<BackgroundArticle> notes(CookingQuestion question, int limit);

    /** The notes and passages that share a topic with a question, best first. */
    List<BackgroundArticle> passages(CookingQuestion question, int limit);
}
