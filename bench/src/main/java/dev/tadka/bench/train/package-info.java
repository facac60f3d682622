/** How fast the worker trains, beside TRL. */
package dev.tadka.bench.train;
