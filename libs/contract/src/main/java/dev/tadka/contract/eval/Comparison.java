package dev.tadka.contract.eval;

/** How often something happens on each side, and the paired difference: candidate minus base. */
public record Comparison(Estimate base, Estimate candidate, Estimate difference) {}
