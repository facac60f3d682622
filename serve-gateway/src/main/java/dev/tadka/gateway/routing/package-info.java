/** Which models there are, and which of them the aliases {@code base} and {@code tuned} stand for. */
package dev.tadka.gateway.routing;
