package dev.tadka.contract.ingest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.ids.CookbookId;
import dev.tadka.cookbook.RecipeSimilarity;
import jakarta.validation.Valid;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ingest section of a pipeline.
 *
 * @param similarity the Jaccard similarity from which two recipes are one
 * @param cookbook the household's changes to lay over it
 */
public record CorpusRequest(
        @NotNull @Size(min = 1, max = 1000) List<@NotNull @Valid CorpusSource> sources,
        @DecimalMin(MIN_SIMILARITY) @DecimalMax("1") Double similarity,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable CookbookId cookbook) {
    public static final String MIN_SIMILARITY = "" + RecipeSimilarity.LEAST;

    @JsonCreator
    public CorpusRequest(List<CorpusSource> sources, @Nullable Double similarity, @Nullable CookbookId cookbook) {
        this.cookbook = cookbook;
        this.sources = sources;
        this.similarity = requireNonNullElse(similarity, RecipeSimilarity.USUAL);
    }

    public CorpusRequest(List<CorpusSource> sources, @Nullable Double similarity) {
        this(sources, similarity, null);
    }
}
