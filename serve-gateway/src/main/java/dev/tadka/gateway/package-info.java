/** The recipe form, the OpenAI-compatible API, the guard, and the routes to base and tuned models. */
package dev.tadka.gateway;
