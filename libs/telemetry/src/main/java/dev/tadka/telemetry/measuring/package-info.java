/** Measures a phase of work from the kernel's counters, and says what limited it. */
package dev.tadka.telemetry.measuring;
