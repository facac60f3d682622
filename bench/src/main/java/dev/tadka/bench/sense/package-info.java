/** {@code ./tadka bench sense}: the sense check against published recipes and a model's graded answers. */
package dev.tadka.bench.sense;
