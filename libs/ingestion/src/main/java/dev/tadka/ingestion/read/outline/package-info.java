/** Finds the recipes in a document of headings, lists and paragraphs, whichever markup it was written in. */
package dev.tadka.ingestion.read.outline;
