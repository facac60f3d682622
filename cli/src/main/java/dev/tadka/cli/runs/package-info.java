/** Listing, following, cancelling and comparing runs, and the run that only evaluates. */
package dev.tadka.cli.runs;
