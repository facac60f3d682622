package dev.tadka.scripted;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;

/**
 * What a {@link ScriptedModelServer} does with one chat request. Text is sent a word at a time, and each word counts as
 * a token.
 *
 * @param detail the finish reason, or the message of an error
 * @param gate no more than {@code wordsBeforeGate} words are written until it opens
 */
public record ScriptedReply(
        int status,
        String text,
        Ending ending,
        String detail,
        Duration delay,
        Duration pace,
        CountDownLatch gate,
        int wordsBeforeGate) {

    public enum Ending {
        FINISH,
        /** Stays silent, apart from keep-alive comments, until the caller leaves. */
        HANG,
        DISCONNECT,
        /** An error event and then the end mark, under status 200. */
        ERROR,
        /** The end mark with no finish reason before it. */
        UNFINISHED
    }

    public static ScriptedReply text(String text) {
        return new ScriptedReply(
                200, text, Ending.FINISH, "stop", Duration.ZERO, Duration.ZERO, new CountDownLatch(0), 0);
    }

    public static ScriptedReply status(int status, String message) {
        return new ScriptedReply(
                status, "", Ending.ERROR, message, Duration.ZERO, Duration.ZERO, new CountDownLatch(0), 0);
    }

    public static ScriptedReply hang() {
        return text("").thenHang();
    }

    public ScriptedReply after(Duration firstToken) {
        return new ScriptedReply(status, text, ending, detail, firstToken, pace, gate, wordsBeforeGate);
    }

    public ScriptedReply after(CountDownLatch opened) {
        return heldAfter(0, opened);
    }

    public ScriptedReply heldAfter(int words, CountDownLatch until) {
        return new ScriptedReply(status, text, ending, detail, delay, pace, until, words);
    }

    public int tokens() {
        return ScriptedTokens.of(text).size();
    }

    public ScriptedReply every(Duration betweenTokens) {
        return new ScriptedReply(status, text, ending, detail, delay, betweenTokens, gate, wordsBeforeGate);
    }

    public ScriptedReply finishing(String reason) {
        return ending(Ending.FINISH, reason);
    }

    public ScriptedReply thenHang() {
        return ending(Ending.HANG, "");
    }

    public ScriptedReply thenDisconnect() {
        return ending(Ending.DISCONNECT, "");
    }

    public ScriptedReply thenError(String message) {
        return ending(Ending.ERROR, message);
    }

    public ScriptedReply unfinished() {
        return ending(Ending.UNFINISHED, "");
    }

    private ScriptedReply ending(Ending how, String with) {
        return new ScriptedReply(status, text, how, with, delay, pace, gate, wordsBeforeGate);
    }
}
