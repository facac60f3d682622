/** The strict policy: which of a model's lines a cook may be shown. It can always ask again, so it trusts nothing. */
package dev.tadka.diet.guarding;
