/** Walks folders and unpacks archives, within the limits. */
package dev.tadka.ingest.read.files;
