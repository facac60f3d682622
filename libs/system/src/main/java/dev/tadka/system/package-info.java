/** Hashes, durable files, text tables and short programs. */
package dev.tadka.system;
