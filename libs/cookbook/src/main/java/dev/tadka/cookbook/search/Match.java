package dev.tadka.cookbook.search;

import dev.tadka.cookbook.CorpusRecipe;

/** @param score ranks the matches of one search that have the same nearness; higher is better */
public record Match(CorpusRecipe recipe, Nearness nearness, double score) {}
