/** {@code ./tadka bench search}. */
package dev.tadka.bench.search;
