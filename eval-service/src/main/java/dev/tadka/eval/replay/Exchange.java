package dev.tadka.eval.replay;

import dev.tadka.contract.eval.Side;
import dev.tadka.inference.ChatMessage;
import java.util.List;

/**
 * One line of the audit log: all that was sent, and all that came back.
 *
 * @param question the place of its request among those replayed
 * @param finish {@code stop} for a whole answer; otherwise {@code length}, {@code other} or {@code refused}
 */
public record Exchange(
        Side side,
        int question,
        long seed,
        String model,
        List<ChatMessage> messages,
        String request,
        boolean advice,
        String answer,
        String finish,
        int promptTokens,
        int completionTokens,
        long firstTokenMillis,
        long totalMillis) {

    public boolean ranToItsEnd() {
        return finish.equals("stop");
    }

    String place() {
        return place(side, question, seed);
    }

    static String place(Side side, int question, long seed) {
        return side.label() + "/" + question + "/" + seed;
    }
}
