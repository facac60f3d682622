package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.CookbookId;
import org.jspecify.annotations.Nullable;

/** @param id null while the household has changed nothing */
public record CookbookSnapshot(@Nullable CookbookId id, int changes) {}
