package dev.tadka.cookbook.search;

import dev.tadka.cookbook.BackgroundArticle;

/** @param score ranks the matches of one question; higher is better */
public record ArticleMatch(BackgroundArticle article, double score) {}
