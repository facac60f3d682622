package dev.tadka.diet.tagging;

import dev.tadka.diet.Diet;

/**
 * One reason for a tag.
 *
 * @param term the words as the recipe has them
 * @param part {@code title}, {@code ingredients} or {@code steps}
 * @param line the line that holds the term, shortened if it is long
 * @param diet the best that the recipe can be, given this term
 * @param reason a short phrase for a person, such as "made with fish"
 */
public record Evidence(String term, String part, String line, Diet diet, String reason) {}
