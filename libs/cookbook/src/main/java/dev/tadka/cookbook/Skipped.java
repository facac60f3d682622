package dev.tadka.cookbook;

/** A file, a wiki page or a book's section that was never meant as a recipe. It is not counted as a record. */
public record Skipped(String file, String place, String reason) {}
