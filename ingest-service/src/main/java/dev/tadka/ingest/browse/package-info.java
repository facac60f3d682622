/** Looks into a finished corpus. Everything is read from the artifact, so any replica can answer. */
@NullMarked
package dev.tadka.ingest.browse;

import org.jspecify.annotations.NullMarked;
