/** From bytes in any encoding to clean lines of text. */
package dev.tadka.ingestion.read.text;
