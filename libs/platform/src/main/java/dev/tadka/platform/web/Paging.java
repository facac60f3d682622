package dev.tadka.platform.web;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.http.Page;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code page} and {@code size} query parameters. Take it as a {@code @Valid @ParameterObject} argument. */
public record Paging(
        @Min(0) @Max(1_000_000) Integer page,
        @Min(1) @Max(1000) Integer size) {

    public Paging(@Nullable Integer page, @Nullable Integer size) {
        this.page = requireNonNullElse(page, 0);
        this.size = requireNonNullElse(size, 50);
    }

    public long offset() {
        return (long) page * size;
    }

    /** This page of a list that is already in memory. */
    public <T> Page<T> slice(List<T> all) {
        return of(all.stream().skip(offset()).limit(size).toList(), all.size());
    }

    public <T> Page<T> of(List<T> items, long total) {
        return new Page<>(items, page, size, total);
    }
}
