/** Replays held-out requests against a base model and a candidate, grades the answers, and passes or fails the candidate. */
package dev.tadka.eval;
