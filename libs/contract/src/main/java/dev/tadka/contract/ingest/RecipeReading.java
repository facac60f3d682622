package dev.tadka.contract.ingest;

import dev.tadka.cookbook.CorpusRecipe;
import java.util.List;

/** @param problems a sentence for each record, file or part that is not among the recipes */
public record RecipeReading(List<CorpusRecipe> recipes, List<String> problems) {}
