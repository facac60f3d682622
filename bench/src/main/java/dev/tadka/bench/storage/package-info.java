/** What a folder delivers: to plain I/O, and to checkpoints. */
package dev.tadka.bench.storage;
