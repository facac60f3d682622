/** Project Gutenberg cookery books, cut into recipes. */
package dev.tadka.ingestion.read.book;
