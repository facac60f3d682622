package dev.tadka.cookbook.question;

import dev.tadka.cookbook.BackgroundArticle;
import java.util.ArrayList;
import java.util.List;

/** Cuts an article into passages that are short enough for a small model's prompt. */
public final class Passages {
    /** In characters: about 100 tokens. */
    static final int LONGEST = 450;

    private Passages() {}

    /** A note stays whole. A passage has whole sentences of one paragraph, and its article's title and credit. */
    public static List<BackgroundArticle> of(BackgroundArticle article) {
        if (!article.questions().isEmpty()) {
            return List.of(article);
        }
        return article.text()
                .lines()
                .flatMap(paragraph -> cut(Sentences.of(paragraph)).stream())
                .map(text -> new BackgroundArticle(
                        article.title(), String.join(" ", text), List.of(), article.source(), List.of()))
                .toList();
    }

    /** Headings and the like, which do not end as sentences do, are left out, and so is a sentence that is too long. */
    static List<List<String>> cut(List<String> sentences) {
        var passages = new ArrayList<List<String>>();
        int room = 0;
        for (String sentence : sentences) {
            if (sentence.length() <= LONGEST && sentence.matches("(?s).*[.!?][\"”’)]?")) {
                if (sentence.length() > room) {
                    passages.add(new ArrayList<>());
                    room = LONGEST;
                }
                passages.getLast().add(sentence);
                room -= sentence.length() + 1;
            }
        }
        return passages;
    }
}
