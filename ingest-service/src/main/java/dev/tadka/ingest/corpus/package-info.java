/** Makes a corpus as a durable job, corrects one into a child, and reports on each. */
@NullMarked
package dev.tadka.ingest.corpus;

import org.jspecify.annotations.NullMarked;
