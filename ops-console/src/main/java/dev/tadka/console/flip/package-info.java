/** The experiments on a run's stages: where storage takes over, and what else decides their speed. */
package dev.tadka.console.flip;
