package dev.tadka.contract.gateway;

import java.util.List;

/** What each model made of one request, with one seed. */
public record ModelComparison(long seed, List<ComparedAnswer> results) {}
