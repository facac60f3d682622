/** The recipes that are offered when no model gives a clean one. */
package dev.tadka.gateway.corpus;
