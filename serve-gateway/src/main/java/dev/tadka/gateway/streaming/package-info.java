/** Server-sent events to a caller who may leave at any time. */
package dev.tadka.gateway.streaming;
