/** Project Gutenberg cookery books, cut into recipes. */
package dev.tadka.ingest.read.book;
