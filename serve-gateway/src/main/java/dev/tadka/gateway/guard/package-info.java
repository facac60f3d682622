/**
 * Stands between a model and the cook. Each line is checked before it is shown, and a bad one is swapped, dropped or
 * written again from the last good line. Knows nothing of HTTP, routes or Spring.
 */
package dev.tadka.gateway.guard;
