package dev.tadka.cookbook;

/** A record, or the rest of a file, that was meant as a recipe and could not be read as one. */
public record Rejected(String file, String place, String reason) {}
