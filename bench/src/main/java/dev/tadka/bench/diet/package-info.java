/** {@code ./tadka bench diet}: the tagger against labels that other people made. */
package dev.tadka.bench.diet;
