/** Markdown and plain text, with or without front matter. */
package dev.tadka.ingestion.read.markdown;
