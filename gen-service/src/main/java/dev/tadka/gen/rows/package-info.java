/** Checks each row, and keeps every attempt so that none is asked for twice. */
package dev.tadka.gen.rows;
