/** From bytes in any encoding to clean lines of text. */
package dev.tadka.ingest.read.text;
