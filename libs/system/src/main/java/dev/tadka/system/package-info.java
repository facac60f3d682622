/** Hashes, durable files and short programs. */
package dev.tadka.system;
