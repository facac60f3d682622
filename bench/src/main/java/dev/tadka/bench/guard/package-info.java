/** What the guard has to do, and what it lets through, on a real tuned model. */
package dev.tadka.bench.guard;
