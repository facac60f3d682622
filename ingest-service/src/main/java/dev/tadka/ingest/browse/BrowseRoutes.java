package dev.tadka.ingest.browse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.http.Page;
import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import dev.tadka.cookbook.UnknownIngredient;
import dev.tadka.cookbook.search.DamagedCorpus;
import dev.tadka.cookbook.search.StoredCorpus;
import dev.tadka.ingestion.passes.CorpusFiles;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/corpora/{id}")
class BrowseRoutes {
    private final ArtifactStore artifacts;
    private final RecipeSearch search;

    BrowseRoutes(ArtifactStore artifacts, RecipeSearch search) {
        this.search = search;
        this.artifacts = artifacts;
    }

    @Operation(summary = "Stream the kept recipes as JSON Lines, followed by the duplicates if asked")
    @ApiResponse(
            responseCode = "200",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_NDJSON_VALUE,
                            schema = @Schema(implementation = CorpusRecipe.class)))
    @GetMapping("/recipes")
    void recipes(
            @PathVariable String id,
            @RequestParam(defaultValue = "false") boolean duplicates,
            @RequestParam(required = false) @Nullable String q,
            @RequestParam(required = false) @Nullable List<String> diet,
            HttpServletResponse response)
            throws IOException {
        // Whatever can fail does so first: once a line is sent, the status can no longer say that the rest is missing.
        RecipeSearch.Lines lines = search.lines(corpus(id), RecipeFilter.of(q, diet), duplicates);
        response.setContentType(MediaType.APPLICATION_NDJSON_VALUE);
        response.setCharacterEncoding("UTF-8");
        lines.copyTo(response.getOutputStream());
    }

    @Operation(summary = "Search the kept recipes by text and diet; matches in the title come first")
    @GetMapping("/search")
    Page<CorpusRecipe> search(
            @PathVariable String id,
            @RequestParam(required = false) @Nullable String q,
            @RequestParam(required = false) @Nullable List<String> diet,
            @Valid @ParameterObject Paging paging) {
        return search.page(corpus(id), RecipeFilter.of(q, diet), paging);
    }

    @Operation(summary = "List the records that could not be read, with file, place and reason")
    @GetMapping("/rejects")
    Page<Rejected> rejects(@PathVariable String id, @Valid @ParameterObject Paging paging) throws IOException {
        return page(id, CorpusFiles.REJECTED, Rejected.class, paging);
    }

    @Operation(summary = "List the files, pages and sections that are not recipes, such as photographs and prefaces")
    @GetMapping("/skipped")
    Page<Skipped> skipped(@PathVariable String id, @Valid @ParameterObject Paging paging) throws IOException {
        return page(id, CorpusFiles.SKIPPED, Skipped.class, paging);
    }

    @Operation(summary = "List the parts of recipes and files that were not kept, such as readers' comments")
    @GetMapping("/left-out")
    Page<LeftOut> leftOut(@PathVariable String id, @Valid @ParameterObject Paging paging) throws IOException {
        return corpus(id).hashes().containsKey(CorpusFiles.LEFT_OUT)
                ? page(id, CorpusFiles.LEFT_OUT, LeftOut.class, paging)
                : paging.of(List.of(), 0);
    }

    @Operation(summary = "List the ingredients that the lexicon does not know, most frequent first")
    @GetMapping("/unknown-ingredients")
    Page<UnknownIngredient> unknownIngredients(@PathVariable String id, @Valid @ParameterObject Paging paging)
            throws IOException {
        return page(id, CorpusFiles.UNKNOWN, UnknownIngredient.class, paging);
    }

    @Operation(summary = "List the articles and notes that are kept as background")
    @GetMapping("/background")
    Page<BackgroundArticle> background(@PathVariable String id, @Valid @ParameterObject Paging paging)
            throws IOException {
        return page(id, CorpusFiles.BACKGROUND, BackgroundArticle.class, paging);
    }

    @ExceptionHandler
    ProblemDetail refuse(DamagedCorpus damaged) {
        return Problems.conflict(String.valueOf(damaged.getMessage())).getBody();
    }

    private StoredCorpus corpus(String id) {
        Artifact corpus = artifacts.require(ArtifactKind.CORPUS, id);
        return new StoredCorpus(corpus.id(), corpus.folder(), corpus.hashes());
    }

    private <T> Page<T> page(String id, String file, Class<T> type, Paging paging) throws IOException {
        List<T> items = new ArrayList<>();
        long total = 0;
        try (BufferedReader lines = Files.newBufferedReader(corpus(id).whole(file))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (total++ >= paging.offset() && items.size() < paging.size()) {
                    items.add(JsonLines.decode(line.getBytes(UTF_8), type));
                }
            }
        }
        return paging.of(items, total);
    }
}
