package dev.tadka.ingest.corpus;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.ingest.Correction;
import dev.tadka.cookbook.CorpusParts;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.ingestion.passes.CorpusFiles;
import dev.tadka.ingestion.passes.ParallelRows;
import dev.tadka.ingestion.passes.RecipeIds;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Which correction holds for which recipe of one corpus. */
record CorrectionPlan(SortedMap<String, Match> byRecipeId) {

    /** {@code changed} tells that the recipe is the corrected one with other ingredients. */
    record Match(StandingCorrection correction, boolean changed) {}

    /**
     * A correction holds for its recipe, for word-for-word copies and for duplicates. Once that recipe is gone, as it is
     * after any edit, it holds for those with its title and either its ingredients or its file's name.
     *
     * @param corrections oldest first
     */
    static CorrectionPlan of(Artifact corpus, List<StandingCorrection> corrections) throws IOException {
        SortedMap<String, Match> matches = new TreeMap<>();
        if (corrections.isEmpty()) {
            return new CorrectionPlan(matches);
        }
        Map<String, StandingCorrection> byId = new HashMap<>();
        Map<Long, StandingCorrection> byText = new HashMap<>();
        Map<String, List<StandingCorrection>> byTitle = new HashMap<>();
        for (StandingCorrection correction : corrections) {
            byId.put(correction.recipeId(), correction);
            correction.duplicates().forEach(id -> byText.put(RecipeIds.contentHash(id), correction));
            byTitle.computeIfAbsent(correction.title(), _ -> new ArrayList<>()).add(correction);
        }
        corrections.forEach(correction -> byText.put(RecipeIds.contentHash(correction.recipeId()), correction));

        List<CorpusRecipe> namesakes = new ArrayList<>();
        Set<Long> present = new HashSet<>();
        for (String name : CorpusFiles.allRecipes(corpus.hashes().keySet())) {
            ParallelRows.map(corpus.file(name), CorpusRecipe.class, recipe -> recipe, (_, recipe) -> {
                long text = RecipeIds.contentHash(recipe.id());
                StandingCorrection own = byId.getOrDefault(recipe.id(), byText.get(text));
                if (own != null) {
                    present.add(text);
                    matches.put(recipe.id(), new Match(own, false));
                } else if (byTitle.containsKey(recipe.title())) {
                    namesakes.add(recipe);
                }
            });
        }
        for (CorpusRecipe recipe : namesakes) {
            for (StandingCorrection correction : byTitle.getOrDefault(recipe.title(), List.of())) {
                if (!present.contains(RecipeIds.contentHash(correction.recipeId()))
                        && (correction.hasIngredientsOf(recipe) || correction.hasFileOf(recipe))) {
                    matches.put(recipe.id(), new Match(correction, !correction.hasIngredientsOf(recipe)));
                }
            }
        }
        addDuplicates(corpus, matches);
        return new CorrectionPlan(matches);
    }

    /** A duplicate follows its kept recipe. Otherwise the wrong tag would come back as a recipe of its own. */
    private static void addDuplicates(Artifact corpus, Map<String, Match> matches) throws IOException {
        for (String name :
                CorpusParts.of(CorpusFiles.DUPLICATES, corpus.hashes().keySet())) {
            ParallelRows.map(corpus.file(name), CorpusRecipe.class, recipe -> recipe, (_, recipe) -> {
                Match ofKept = matches.get(Objects.requireNonNullElse(recipe.duplicateOf(), ""));
                if (ofKept != null) {
                    matches.putIfAbsent(recipe.id(), ofKept);
                }
            });
        }
    }

    boolean isEmpty() {
        return byRecipeId.isEmpty();
    }

    List<Correction> corrections() {
        return byRecipeId.values().stream()
                .map(match -> match.correction().correction())
                .distinct()
                .toList();
    }

    CorpusRecipe applyTo(CorpusRecipe recipe) {
        Match match = byRecipeId.get(recipe.id());
        return match == null ? recipe : match.correction().applyTo(recipe, match.changed());
    }
}
