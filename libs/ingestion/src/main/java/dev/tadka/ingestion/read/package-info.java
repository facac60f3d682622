/** What a reading finds, and its limits. The packages below hold one family of formats each. */
package dev.tadka.ingestion.read;
