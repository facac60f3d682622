/** Measuring ceilings on request, within a stated size and time, and keeping them for later verdicts. */
package dev.tadka.telemetry.calibration;
