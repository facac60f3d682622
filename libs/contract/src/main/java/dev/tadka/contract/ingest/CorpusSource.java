package dev.tadka.contract.ingest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.ids.UploadId;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One place to take recipes from: exactly one of the first five fields.
 *
 * @param upload an id from {@code POST /uploads}
 * @param path a file or folder on the server, under one of its roots
 * @param wikibooks a category
 * @param wikipedia a category
 * @param gutenberg a book's number
 * @param depth levels of subcategories
 * @param refresh fetch again, although a copy is kept
 * @param license for the recipes that state none
 * @param attribution likewise
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record CorpusSource(
        @Nullable UploadId upload,
        @Size(min = 1, max = 4096) @Nullable String path,

        @Pattern(regexp = TITLE, message = NOT_A_TITLE) @Nullable
        String wikibooks,

        @Pattern(regexp = TITLE, message = NOT_A_TITLE) @Nullable
        String wikipedia,

        @Min(1) @Nullable Integer gutenberg,
        @Min(0) @Max(5) @Nullable Integer depth,
        @Min(1) @Max(100_000) @Nullable Integer maxPages,
        @Nullable Boolean refresh,
        @Size(max = MAX_CREDIT_CHARS) @Nullable String license,
        @Size(max = MAX_CREDIT_CHARS) @Nullable String attribution) {

    public static final int MAX_CREDIT_CHARS = 1000;

    private static final String TITLE = "[^#<>\\[\\]|{}\\x00-\\x1F\\x7F]{1,255}";
    private static final String NOT_A_TITLE = "must be the name of a category";
    private static final int DEFAULT_MAX_PAGES = 10_000;

    public CorpusSource {
        long places = Stream.of(upload, path, wikibooks, wikipedia, gutenberg)
                .filter(Objects::nonNull)
                .count();
        // None at all is left to validation, which comes after a misspelt key has been named.
        if (places > 1) {
            throw new IllegalArgumentException("needs exactly one of upload, path, wikibooks, wikipedia and gutenberg");
        }
        if (wikibooks != null || wikipedia != null) {
            depth = requireNonNullElse(depth, 0);
            maxPages = requireNonNullElse(maxPages, DEFAULT_MAX_PAGES);
        } else if (depth != null || maxPages != null) {
            throw new IllegalArgumentException("can have depth and maxPages only with wikibooks or wikipedia");
        }
        if (upload == null && path == null) {
            refresh = requireNonNullElse(refresh, false);
        } else if (refresh != null) {
            throw new IllegalArgumentException("can have refresh only with wikibooks, wikipedia or gutenberg");
        }
    }

    @JsonIgnore
    @AssertTrue(message = "must be given, as exactly one of upload, path, wikibooks, wikipedia and gutenberg")
    public boolean isPlace() {
        return Stream.of(upload, path, wikibooks, wikipedia, gutenberg).anyMatch(Objects::nonNull);
    }

    public static CorpusSource ofUpload(UploadId id, @Nullable String license, @Nullable String attribution) {
        return new CorpusSource(id, null, null, null, null, null, null, null, license, attribution);
    }
}
