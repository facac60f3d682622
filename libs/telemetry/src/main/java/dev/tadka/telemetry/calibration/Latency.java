package dev.tadka.telemetry.calibration;

/** How long single requests took. */
public record Latency(double p50Millis, double p99Millis, double p999Millis, double maxMillis) {}
