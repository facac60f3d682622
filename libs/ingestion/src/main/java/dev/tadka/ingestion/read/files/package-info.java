/** Walks folders and unpacks archives, within the limits. */
package dev.tadka.ingestion.read.files;
