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
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ingest section of a pipeline.
 *
 * @param similarity the Jaccard similarity from which two recipes are one
 * @param cookbook the household's changes to lay over it
 * @param engine {@code embedded} unless it is given
 * @param master Spark's; every core of the service's machine unless it is given
 */
public record CorpusRequest(
        @NotNull @Size(min = 1, max = 1000) List<@NotNull @Valid CorpusSource> sources,
        @DecimalMin(MIN_SIMILARITY) @DecimalMax("1") Double similarity,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable CookbookId cookbook,

        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Pattern(regexp = "embedded|spark", message = "must be embedded or spark")
        @Nullable
        String engine,

        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Pattern(regexp = MASTER, message = "must be local[*], local[N], spark://HOST:PORT or k8s://https://HOST:PORT")
        @Nullable
        String master) {

    private static final String MASTER =
            "local(\\[(\\*|[1-9]\\d{0,3})\\])?|(spark://|k8s://(https?://)?)[\\w.-]{1,253}:\\d{1,5}(,[\\w.-]{1,253}:\\d{1,5}){0,9}";

    public static final String MIN_SIMILARITY = "" + RecipeSimilarity.LEAST;

    @JsonCreator
    public CorpusRequest(
            List<CorpusSource> sources,
            @Nullable Double similarity,
            @Nullable CookbookId cookbook,
            @Nullable String engine,
            @Nullable String master) {
        this.engine = engine;
        this.master = master;
        this.cookbook = cookbook;
        this.sources = sources;
        this.similarity = requireNonNullElse(similarity, RecipeSimilarity.USUAL);
    }

    public CorpusRequest(List<CorpusSource> sources, @Nullable Double similarity) {
        this(sources, similarity, null, null, null);
    }

    public CorpusRequest withCookbook(@Nullable CookbookId changes) {
        return new CorpusRequest(sources, similarity, changes, engine, master);
    }

    public boolean onSpark() {
        return "spark".equals(engine);
    }
}
