/** Gives a whole recipe its diet and allergens, with the evidence. The policy is set out in docs/diet.md. */
package dev.tadka.diet.tagging;
