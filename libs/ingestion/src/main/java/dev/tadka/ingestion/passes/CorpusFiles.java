package dev.tadka.ingestion.passes;

import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.CorpusParts;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** The files of a corpus artifact. Each file is JSON Lines. */
public final class CorpusFiles {

    public static final String RECIPES = CorpusParts.RECIPES;
    public static final String DUPLICATES = "duplicates.jsonl";
    public static final String REJECTED = "rejected.jsonl";
    public static final String SKIPPED = "skipped.jsonl";
    /** Corpora that were made before this list was kept lack the file. */
    public static final String LEFT_OUT = "left-out.jsonl";

    public static final String BACKGROUND = BackgroundArticle.FILE;
    public static final String UNKNOWN = "unknown.jsonl";

    /** Which rows came from which file. Only a corpus that one machine made from its sources has it. */
    public static final String READ_FILES = "files.jsonl";

    private CorpusFiles() {}

    /** The files of the kept recipes and then of the duplicates, among the names in a manifest. */
    public static List<String> allRecipes(Collection<String> names) {
        return Stream.of(RECIPES, DUPLICATES)
                .flatMap(whole -> CorpusParts.of(whole, names).stream())
                .toList();
    }
}
