package dev.tadka.inference;

import java.time.Duration;
import java.util.List;

/**
 * A finished answer.
 *
 * @param logProbabilities one entry for each token written, when the request asked for them
 */
public record Completion(
        String text,
        Finish finish,
        Usage usage,
        List<Position> logProbabilities,
        Duration timeToFirstToken,
        Duration elapsed) {

    public enum Finish {
        /** The model ended the answer, or wrote one of the request's stop texts. */
        STOP,
        /** The token limit or the context ran out. */
        LENGTH,
        /** The server ended it for a reason of its own, such as a loop. */
        OTHER
    }

    /** As the server counted; zero where it did not say. */
    public record Usage(int promptTokens, int completionTokens) {}

    public record Candidate(String token, double logProbability) {}

    /**
     * One token of the answer.
     *
     * @param likeliest best first
     */
    public record Position(Candidate chosen, List<Candidate> likeliest) {
        public Position {
            likeliest = List.copyOf(likeliest);
        }
    }

    public Completion {
        logProbabilities = List.copyOf(logProbabilities);
    }

    public boolean isWhole() {
        return finish == Finish.STOP;
    }
}
