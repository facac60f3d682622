/** Cooklang, where the steps mark their own ingredients. */
package dev.tadka.ingestion.read.cooklang;
