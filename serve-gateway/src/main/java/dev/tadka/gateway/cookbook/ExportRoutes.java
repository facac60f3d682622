package dev.tadka.gateway.cookbook;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.gateway.CookbookSnapshot;
import dev.tadka.contract.ids.CookbookId;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.export.CookbookZip;
import dev.tadka.cookbook.export.SchemaOrgRecipe;
import dev.tadka.cookbook.household.CookbookChange;
import dev.tadka.cookbook.household.RecipeTagger;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.gateway.corpus.CookbookChanges;
import dev.tadka.gateway.corpus.ServedCorpus;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Hidden;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** The ways out of the cookbook: to another app, and to the next run of the pipeline. */
@RestController
class ExportRoutes {
    private final ServedCorpus corpus;
    private final CookbookChanges changes;
    private final ArtifactStore artifacts;
    private final Supplier<GuardRules> guardRules;

    ExportRoutes(
            ServedCorpus corpus, CookbookChanges changes, ArtifactStore artifacts, Supplier<GuardRules> guardRules) {
        this.corpus = corpus;
        this.changes = changes;
        this.artifacts = artifacts;
        this.guardRules = guardRules;
    }

    @Hidden
    @GetMapping("/kitchen/cookbook/export")
    void export(HttpServletResponse response) throws IOException {
        RecipeIndex index = corpus.whole();
        if (index.size() > CookbookZip.MOST_RECIPES) {
            throw Problems.of(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    String.format(
                            Locale.ROOT,
                            "An export holds at most %,d recipes. Ingest lists a larger corpus as JSON Lines.",
                            CookbookZip.MOST_RECIPES));
        }
        var tagger = new RecipeTagger(guardRules.get().lexicon());
        response.setContentType("application/zip");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment().filename("cookbook.zip").build().toString());
        CookbookZip.write(
                index.withWords("", Set.of()).inCorpusOrder().map(recipe -> SchemaOrgRecipe.of(recipe, tagger)),
                response.getOutputStream());
    }

    @Operation(summary = "Publish the household's changes to its cookbook, as an artifact that a corpus can take in")
    @PostMapping("/api/v1/cookbook/snapshots")
    CookbookSnapshot snapshot() throws IOException {
        List<CookbookChange> all = changes.since(0).stream()
                .map(CookbookChanges.Saved::change)
                .sorted(Comparator.comparing(change -> change.recipe().id()))
                .toList();
        if (all.isEmpty()) {
            return new CookbookSnapshot(null, 0);
        }
        try (var draft = artifacts.draft(ArtifactKind.COOKBOOK)) {
            JsonLines.writeAll(draft.file(CookbookChange.FILE), all);
            var provenance = new Provenance(null, List.of(), Map.of(), Map.of("changes", all.size()));
            return new CookbookSnapshot(new CookbookId(draft.publish(provenance).id()), all.size());
        }
    }
}
