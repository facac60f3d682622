package dev.tadka.cli.terminal;

import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;
import tools.jackson.databind.json.JsonMapper;

/** The {@code --json} option, and the output that it governs. */
public final class Terminal {

    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");
    // The launcher's clock, so that elapsed time includes the set-up.
    private static final Instant STARTED = Optional.ofNullable(System.getenv("TADKA_STARTED_AT"))
            .map(seconds -> Instant.ofEpochMilli((long) (Double.parseDouble(seconds) * 1000)))
            .orElseGet(Instant::now);

    @Option(names = "--json", description = "Print the result as JSON.")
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
                        ? JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(forPrograms)
                        : printable(forPeople.get()).stripTrailing());
    }

    public Duration elapsed() {
        return Duration.between(STARTED, Instant.now());
    }

    /** Text from files and models must not be able to send the terminal escape sequences. */
    public static String printable(String text) {
        return CONTROL.matcher(text).replaceAll("");
    }
}
