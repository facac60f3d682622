package dev.tadka.contract.gateway;

import java.util.List;

/** @param cutOff whether the gateway's limit of tokens ended it */
public record UnguardedAnswer(String text, int tokens, boolean cutOff, List<Breach> violations) {
    /** @param kind {@code diet}, {@code excluded}, {@code missing} or {@code title} */
    public record Breach(String kind, String term, String line) {}
}
