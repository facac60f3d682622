/** Reads what a cook asks for, in the words she types: diets, exclusions, allergies, wanted ingredients, servings. */
package dev.tadka.diet.request;
