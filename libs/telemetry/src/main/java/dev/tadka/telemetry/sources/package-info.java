/** One small reader for each source of counters. Readers only read, and one that fails takes no other with it. */
package dev.tadka.telemetry.sources;
