package dev.tadka.contract.ingest;

import com.fasterxml.jackson.annotation.JsonIgnore;
import jakarta.validation.Valid;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Recipes to read without making a corpus of them: exactly one of the first three fields.
 *
 * @param sources as for a corpus, but uploads only
 * @param text in any format that a file may have
 * @param address of a web page, which must be public
 */
public record ReadingRequest(
        @Size(min = 1, max = 1000) @Nullable List<@NotNull @Valid CorpusSource> sources,
        @Size(max = 200_000) @Nullable String text,
        @Size(max = 2000) @Nullable String address) {
    @JsonIgnore
    @AssertTrue(message = "must be given, as exactly one of sources, text and address")
    public boolean isPlace() {
        return Stream.of(sources, text, address).filter(Objects::nonNull).count() == 1;
    }
}
