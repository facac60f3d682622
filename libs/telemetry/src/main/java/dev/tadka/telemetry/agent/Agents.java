package dev.tadka.telemetry.agent;

import java.net.URI;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The agents whose machines take part in this install's work. */
public record Agents(List<URI> addresses, Supplier<MeasurementKey> key) {
    public static final Agents NONE = new Agents(List.of(), () -> MeasurementKey.of(""));

    /** From {@code TADKA_AGENTS}: hosts or URLs, separated by commas. */
    public static Agents fromEnvironment(Supplier<MeasurementKey> key) {
        return new Agents(parse(System.getenv().getOrDefault("TADKA_AGENTS", "")), key);
    }

    public static List<URI> parse(String setting) {
        return Stream.of(setting.split("[,\\s]+"))
                .filter(word -> !word.isEmpty())
                .map(Agents::address)
                .toList();
    }

    private static URI address(String word) {
        String url = word.contains("://")
                ? word
                : "http://" + word + (word.matches(".*:\\d+") ? "" : ":" + AgentServer.DEFAULT_PORT);
        if (!url.matches("https?://([\\w.-]+|\\[[\\p{XDigit}:]+])(:\\d{1,5})?/?")
                || URI.create(url).getHost() == null) {
            throw new IllegalArgumentException(
                    "TADKA_AGENTS must list hosts or http addresses, and " + word + " is neither.");
        }
        return URI.create(url);
    }
}
