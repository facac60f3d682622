package dev.tadka.launch;

import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Passes on, once each, what a launch says of its downloads and what stands in its way. */
public final class LaunchProgress {

    private static final Pattern DOWNLOAD = Pattern.compile("(\\[\\S+] )?Downloading \\S+: [\\d.]+ of [\\d.]+ GB");

    /** Long enough for a cluster to add a node. */
    private static final Duration TROUBLE_LIMIT = Duration.ofMinutes(10);

    private static final Duration POLL = Duration.ofSeconds(1);

    private final Launched process;
    private final Consumer<String> say;
    private final Set<String> said = new HashSet<>();
    private long untroubledNanos = System.nanoTime();

    public LaunchProgress(Launched process, Consumer<String> say) {
        this.process = process;
        this.say = say;
    }

    /** Returns false when the time is up. */
    public boolean awaitExit(Duration limit) throws InterruptedException {
        long started = System.nanoTime();
        while (!process.awaitExit(POLL)) {
            if (Duration.ofNanos(System.nanoTime() - started).compareTo(limit) > 0) {
                return false;
            }
            tellTrouble();
            tellDownloads();
        }
        tellDownloads();
        return true;
    }

    /** @throws LaunchFailed once the trouble has lasted too long to pass by itself */
    public void tellTrouble() {
        Optional<String> trouble = process.trouble();
        trouble.filter(said::add).ifPresent(say);
        if (trouble.isEmpty()) {
            untroubledNanos = System.nanoTime();
        } else if (System.nanoTime() - untroubledNanos > TROUBLE_LIMIT.toNanos()) {
            throw new LaunchFailed(trouble.get() + " Check the image, and what its kubernetes section asks for.");
        }
    }

    private void tellDownloads() {
        DOWNLOAD.matcher(process.logTail(20))
                .results()
                .map(MatchResult::group)
                .filter(said::add)
                .forEach(say);
    }
}
