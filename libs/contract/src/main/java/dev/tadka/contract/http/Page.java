package dev.tadka.contract.http;

import java.util.List;

/** One page of a list. Pages count from 0; {@code total} counts the items of all pages. */
public record Page<T>(List<T> items, int page, int size, long total) {}
