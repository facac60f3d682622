package dev.tadka.inference;

import org.jspecify.annotations.Nullable;

/**
 * How tokens are chosen. Every value is sent with every request, so no default of a server or a model applies.
 *
 * @param temperature 0 always takes the likeliest token
 * @param seed null for a different answer each time
 * @param repetitionPenalty 1 is off; above 1 it weighs against every token already in the prompt or the answer
 * @param breakLoops keeps a small model from saying one phrase for ever. llama-server's DRY sampler weighs against the
 *     repeat. vLLM has no such sampler, and ends the answer there
 */
public record Sampling(
        int maxTokens,
        double temperature,
        double topP,
        @Nullable Long seed,
        double repetitionPenalty,
        boolean breakLoops) {

    public Sampling {
        require(maxTokens >= 1, "maxTokens must be at least 1");
        require(temperature >= 0 && temperature <= 2, "temperature must lie between 0 and 2");
        require(topP > 0 && topP <= 1, "topP must be above 0 and at most 1");
        require(repetitionPenalty > 0 && repetitionPenalty <= 2, "repetitionPenalty must be above 0 and at most 2");
    }

    public static Sampling of(int maxTokens, double temperature) {
        return new Sampling(maxTokens, temperature, 1, null, 1, false);
    }

    public static Sampling greedy(int maxTokens) {
        return of(maxTokens, 0);
    }

    public Sampling withTopP(double value) {
        return new Sampling(maxTokens, temperature, value, seed, repetitionPenalty, breakLoops);
    }

    public Sampling withSeed(@Nullable Long value) {
        return new Sampling(maxTokens, temperature, topP, value, repetitionPenalty, breakLoops);
    }

    public Sampling breakingLoops() {
        return new Sampling(maxTokens, temperature, topP, seed, repetitionPenalty, true);
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }
}
