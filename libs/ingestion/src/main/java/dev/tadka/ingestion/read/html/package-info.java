/** Saved web pages. */
package dev.tadka.ingestion.read.html;
