/** Puts requests to models, many at a time, and keeps every answer as soon as it is whole. */
package dev.tadka.eval.replay;
