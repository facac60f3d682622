package dev.tadka.gen.dataset;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.cookbook.CorpusParts;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.gen.rows.Fingerprints;
import dev.tadka.gen.rows.RowAttempt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The test of the last dataset that these settings made from another corpus. One more recipe changes every draw of the
 * plan, so that test is carried over, and rates can be compared from week to week.
 */
final class EarlierTest {
    private static final Set<String> IMPORTED = Set.of("import", "feedback");

    private final List<DatasetRow> rows = new ArrayList<>();
    private final Set<String> taughtRecipes = new HashSet<>();
    private final Set<String> testedRecipes = new HashSet<>();
    private final Set<Long> requests = new HashSet<>();
    private final Set<Long> otherRequests = new HashSet<>();

    static EarlierTest before(Lineage lineage, Artifact corpus, ArtifactStore artifacts) {
        var test = new EarlierTest();
        artifacts.list(ArtifactKind.DATASET).stream()
                .filter(lineage::followsOn)
                .findFirst()
                .ifPresent(earlier -> test.read(earlier, corpus));
        return test;
    }

    /** A row leaves with its recipe, so that nothing removed from the corpus lives on here. */
    private void read(Artifact earlier, Artifact corpus) {
        List<DatasetRow> tested = JsonLines.readAll(earlier.file(Split.TEST.fileName()), DatasetRow.class);
        Set<String> sources = tested.stream()
                .flatMap(row -> Stream.ofNullable(row.sourceRecipe()))
                .collect(Collectors.toSet());
        try (Stream<CorpusRecipe> recipes =
                        CorpusParts.recipes(corpus.folder(), corpus.hashes().keySet());
                Stream<DatasetRow> taught = JsonLines.read(earlier.file(Split.TRAIN.fileName()), DatasetRow.class)) {
            recipes.map(CorpusRecipe::id).filter(sources::contains).forEach(testedRecipes::add);
            taught.flatMap(row -> Stream.ofNullable(row.sourceRecipe())).forEach(taughtRecipes::add);
        }
        for (DatasetRow row : tested) {
            if (testedRecipes.contains(row.sourceRecipe()) && !row.id().startsWith("import-")) {
                rows.add(row);
                requests.add(Fingerprints.ofWords(row.request()));
            } else {
                otherRequests.add(Fingerprints.ofWords(row.request()));
            }
        }
    }

    /** Oldest first. */
    List<DatasetRow> rows() {
        return rows;
    }

    /** Whether an earlier row stands in this one's place, which keeps the test from growing with every run. */
    boolean replaces(RowAttempt attempt) {
        return !rows.isEmpty()
                && !IMPORTED.contains(attempt.requestFrom())
                && attempt.split() == null
                && (testedRecipes.contains(attempt.sourceRecipe())
                        || requests.contains(Fingerprints.ofWords(attempt.request())));
    }

    /** A note or an imported row is not carried over, but stays in the test for as long as it comes again. */
    boolean tested(RowAttempt attempt) {
        return !otherRequests.isEmpty() && otherRequests.contains(Fingerprints.ofWords(attempt.request()));
    }

    boolean taught(CorpusRecipe recipe) {
        return taughtRecipes.contains(recipe.id());
    }
}
