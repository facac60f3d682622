/** How fast a model server loads its weights, and gets a long prompt's KV cache back from disk. */
package dev.tadka.bench.engine;
