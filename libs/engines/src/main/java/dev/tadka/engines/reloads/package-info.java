/** How often each machine has loaded a model, and the memory that its stopped engines did not give back. */
package dev.tadka.engines.reloads;
