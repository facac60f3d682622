package dev.tadka.ingestion.passes;

import dev.tadka.cookbook.BackgroundArticle;
import java.util.List;

/** The files of a corpus artifact. Each file is JSON Lines. */
public final class CorpusFiles {

    public static final String RECIPES = "recipes.jsonl";
    public static final String DUPLICATES = "duplicates.jsonl";
    public static final String REJECTED = "rejected.jsonl";
    public static final String SKIPPED = "skipped.jsonl";
    /** Corpora that were made before this list was kept lack the file. */
    public static final String LEFT_OUT = "left-out.jsonl";

    public static final String BACKGROUND = BackgroundArticle.FILE;
    public static final String UNKNOWN = "unknown.jsonl";

    public static final List<String> ALL_RECIPES = List.of(RECIPES, DUPLICATES);

    private CorpusFiles() {}
}
