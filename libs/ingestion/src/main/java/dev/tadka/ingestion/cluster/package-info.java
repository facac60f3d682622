/** What the ingest service and the Spark job tell each other. */
@NullMarked
package dev.tadka.ingestion.cluster;

import org.jspecify.annotations.NullMarked;
