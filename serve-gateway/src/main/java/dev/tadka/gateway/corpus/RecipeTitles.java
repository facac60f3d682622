package dev.tadka.gateway.corpus;

/** The titles of the recipes in service. */
@FunctionalInterface
public interface RecipeTitles {
    /** Whether the words are one of them, and nothing more. */
    boolean isTitle(String words);
}
