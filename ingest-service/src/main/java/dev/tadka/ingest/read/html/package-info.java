/** Saved web pages. */
package dev.tadka.ingest.read.html;
