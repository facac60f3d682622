/** Where recipes come from. Every source becomes an {@code upload} artifact first, so a corpus has fixed parents. */
@NullMarked
package dev.tadka.ingest.sources;

import org.jspecify.annotations.NullMarked;
