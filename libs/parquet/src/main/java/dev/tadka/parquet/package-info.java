/** Parquet files, for recipes and for imported chats. */
@NullMarked
package dev.tadka.parquet;

import org.jspecify.annotations.NullMarked;
