/** Counters of processes and their threads. */
package dev.tadka.telemetry.processes;
