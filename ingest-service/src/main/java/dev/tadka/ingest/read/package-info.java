/**
 * Reads recipe collections as people have them. {@link dev.tadka.ingest.read.CollectionReader} is the way in; the
 * packages below hold one family of formats each. No Spring and no network.
 */
package dev.tadka.ingest.read;
