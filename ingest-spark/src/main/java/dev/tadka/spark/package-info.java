/** The three passes of ingest as a Spark job. */
@NullMarked
package dev.tadka.spark;

import org.jspecify.annotations.NullMarked;
