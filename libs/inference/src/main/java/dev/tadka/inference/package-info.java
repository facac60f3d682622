/** One client for vLLM and llama-server, and one pool of them. Start at {@link dev.tadka.inference.ServerPool}. */
package dev.tadka.inference;
