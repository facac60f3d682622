/** The words that every stage shares: diets and allergens. */
package dev.tadka.diet;
