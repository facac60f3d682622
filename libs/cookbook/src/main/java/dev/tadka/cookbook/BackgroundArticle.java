package dev.tadka.ingest.passes;

import dev.tadka.cookbook.CorpusRecipe;
import java.util.List;

/** One line of {@link CorpusFiles#BACKGROUND}. */
public record BackgroundArticle(String title, String text, List<String> categories, CorpusRecipe.Source source) {}
