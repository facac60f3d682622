package dev.tadka.telemetry;

/** A bottleneck that the readings exclude, and the reading that excludes it. */
public record RuledOut(Bottleneck bottleneck, String reason) {}
