/** OpenAI's chat and model routes. No other route of a backend is forwarded. */
package dev.tadka.gateway.openai;
