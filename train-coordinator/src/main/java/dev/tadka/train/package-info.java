/** The service that launches and watches torchrun, and owns the checkpoints. */
package dev.tadka.train;
