/** One client for vLLM and llama-server. Start at {@link dev.tadka.inference.ModelServers}. */
package dev.tadka.inference;
