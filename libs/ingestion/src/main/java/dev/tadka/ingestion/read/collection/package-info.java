/** Reads recipe collections as people have them: tells the format of each file and hands it to its reader. */
package dev.tadka.ingestion.read.collection;
