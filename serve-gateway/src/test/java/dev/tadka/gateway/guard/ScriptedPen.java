package dev.tadka.gateway.guard;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/** Writes the given passages in turn, a few characters at a time, and nothing once they are used up. */
final class ScriptedPen implements AnswerWriter {
    final List<String> continuedFrom = new ArrayList<>();
    int open;
    int charactersWritten;

    private final Deque<String> passages;
    private int chunk = 3;
    private int callsOutOfTokens;

    ScriptedPen(String... passages) {
        this.passages = new ArrayDeque<>(List.of(passages));
    }

    ScriptedPen inChunksOf(int characters) {
        chunk = characters;
        return this;
    }

    ScriptedPen runningOutOfTokens() {
        return runningOutOfTokensIn(Integer.MAX_VALUE);
    }

    ScriptedPen runningOutOfTokensIn(int firstCalls) {
        callsOutOfTokens = firstCalls;
        return this;
    }

    @Override
    public Passage write(String soFar, boolean differently) {
        continuedFrom.add(soFar);
        open++;
        boolean runsOutOfTokens = continuedFrom.size() <= callsOutOfTokens;
        String text = Objects.requireNonNullElse(passages.poll(), "");
        return new Passage() {
            private int at;

            @Override
            public String next() {
                String piece = text.substring(at, Math.min(text.length(), at + chunk));
                at += piece.length();
                charactersWritten += piece.length();
                return piece.isEmpty() ? null : piece;
            }

            @Override
            public boolean cutShort() {
                return runsOutOfTokens;
            }

            @Override
            public void close() {
                open--;
            }
        };
    }
}
