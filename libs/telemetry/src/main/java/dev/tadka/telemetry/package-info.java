/** The profile of a piece of work: what each phase cost, and what limited it. */
package dev.tadka.telemetry;
