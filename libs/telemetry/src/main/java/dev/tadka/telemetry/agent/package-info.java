/** Readings of other machines: the server that a node runs, and the client that a phase reads it with. */
package dev.tadka.telemetry.agent;
