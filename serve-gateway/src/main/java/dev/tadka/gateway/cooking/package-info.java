/** Turns what the cook typed into a guarded recipe or answer, from a model or else from the corpus. */
package dev.tadka.gateway.cooking;
