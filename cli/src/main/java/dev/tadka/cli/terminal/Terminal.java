package dev.tadka.cli.terminal;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import tools.jackson.databind.json.JsonMapper;

/** The {@code --json} option, and the output that it governs. */
public final class Terminal {

    // Control characters, and those that reorder the text around them.
    private static final Pattern CONTROL =
            Pattern.compile("[\\p{Cc}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}&&[^\\n\\t]]");
    private static final Clock CLOCK = Clock.systemUTC();
    // The launcher's clock, so that elapsed time includes the set-up.
    private static final Instant STARTED = Optional.ofNullable(System.getenv("TADKA_STARTED_AT"))
            .map(seconds -> Instant.ofEpochMilli((long) (Double.parseDouble(seconds) * 1000)))
            .orElseGet(CLOCK::instant);

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print the result as JSON.")
    boolean json;

    public boolean wantsJson() {
        return json;
    }

    /** Progress, with the time since the command began. */
    public void say(String message) {
        Duration elapsed = elapsed();
        System.err.printf(
                Locale.ROOT, "[%2d:%02d] %s%n", elapsed.toMinutes(), elapsed.toSecondsPart(), printable(message));
    }

    public void result(Object forPrograms, Supplier<String> forPeople) {
        System.out.println(
                json
                        ? escaped(JsonMapper.shared()
                                .writerWithDefaultPrettyPrinter()
                                .writeValueAsString(forPrograms))
                        : printable(forPeople.get()).stripTrailing());
    }

    /** JSON allows some characters that a terminal obeys. Escaped, they mean the same to a program. */
    public static String escaped(String json) {
        return CONTROL.matcher(json)
                .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
    }

    /** For a name or a reason inside a line of ours, where a line break could pass for another row. */
    public static String oneLine(String text) {
        return printable(text).replaceAll("[\\s\\v]+", " ").strip();
    }

    public Duration elapsed() {
        return Duration.between(STARTED, CLOCK.instant());
    }

    /** Text from files and models must not be able to send the terminal escape sequences. */
    public static String printable(String text) {
        return CONTROL.matcher(text).replaceAll("");
    }
}
