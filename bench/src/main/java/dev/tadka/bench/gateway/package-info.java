/** What the gateway adds to a call, beside LiteLLM's proxy, and how many streams it holds. */
package dev.tadka.bench.gateway;
