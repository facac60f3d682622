/** A real run, while everything that it stands on is killed in turn. */
package dev.tadka.bench.faults;
