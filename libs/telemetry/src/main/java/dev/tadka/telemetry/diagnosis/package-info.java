/** From counters to signals, and from signals to a verdict. */
package dev.tadka.telemetry.diagnosis;
