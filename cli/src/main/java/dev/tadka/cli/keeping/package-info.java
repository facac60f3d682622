/** Keeping what an install has made: backing it up, restoring it, checking its hashes and clearing out what is unused. */
package dev.tadka.cli.keeping;
