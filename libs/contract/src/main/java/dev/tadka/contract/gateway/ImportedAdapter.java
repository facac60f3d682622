package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.AdapterId;

/** An adapter that was taken in, and the base model that it names. */
public record ImportedAdapter(AdapterId id, String baseModel) {}
