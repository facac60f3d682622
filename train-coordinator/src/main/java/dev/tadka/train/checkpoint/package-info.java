/** Checkpoints on disk: verifying, committing, choosing and deleting what the ranks wrote. */
package dev.tadka.train.checkpoint;
