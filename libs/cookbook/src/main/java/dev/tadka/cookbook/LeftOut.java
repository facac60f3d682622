package dev.tadka.cookbook;

/** A part of a recipe or of its file that was not kept, such as readers' comments or a column of ratings. */
public record LeftOut(String file, String place, String reason) {}
