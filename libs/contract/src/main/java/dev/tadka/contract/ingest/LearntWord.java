package dev.tadka.contract.ingest;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import java.util.List;

/**
 * A word that was taught, as the lexicon now reads it.
 *
 * @param line what was added to the lexicon file
 */
public record LearntWord(String name, Diet diet, List<Allergen> allergens, String file, String line) {}
