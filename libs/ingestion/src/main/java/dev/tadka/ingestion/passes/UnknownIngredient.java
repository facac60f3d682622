package dev.tadka.ingestion.passes;

/**
 * One line of {@link CorpusFiles#UNKNOWN}, which has the most frequent first.
 *
 * @param recipes how many kept recipes hold it
 * @param exampleId one of them
 */
public record UnknownIngredient(String ingredient, long recipes, String exampleId) {}
