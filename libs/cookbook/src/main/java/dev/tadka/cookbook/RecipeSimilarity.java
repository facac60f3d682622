package dev.tadka.cookbook;

/** The Jaccard similarity from which a corpus counts two recipes as one. */
public final class RecipeSimilarity {

    public static final double USUAL = 0.85;
    public static final double LEAST = 0.5;

    private RecipeSimilarity() {}
}
