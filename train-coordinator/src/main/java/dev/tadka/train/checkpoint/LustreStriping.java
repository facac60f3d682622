package dev.tadka.train.checkpoint;

import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spreads a checkpoint folder's files over a Lustre file system's storage targets (OSTs), through {@code lfs}. */
public record LustreStriping(String lfs) {

    // Lustre's largest usual RPC. A smaller stripe would split each request between two targets.
    private static final String STRIPE_SIZE = "4M";
    private static final int PATIENCE_SECONDS = 60;

    // An inactive target has a note in place of its figures.
    private static final Pattern ACTIVE_TARGET = Pattern.compile("(?m)^\\S+-OST\\p{XDigit}+_UUID\\s+\\d");
    private static final Pattern STRIPE_COUNT = Pattern.compile("stripe_count:\\s+(-?\\d+)");
    private static final Pattern STRIPE_BYTES = Pattern.compile("stripe_size:\\s+(\\d+)");

    /** What {@code lfs} reports after the change. {@code files} is how many a save writes at once. */
    public record Layout(int targets, int files, long stripeCount, long stripeBytes) {}

    public static boolean holds(Path folder) {
        try {
            return Files.getFileStore(folder).type().equals("lustre");
        } catch (IOException mountNotListed) {
            return false;
        }
    }

    /** Gives each file just enough stripes for all of them together to keep every target busy. */
    public Layout stripe(Path folder, int files) throws IOException, InterruptedException {
        int targets = (int) ACTIVE_TARGET.matcher(run(folder, "df")).results().count();
        if (targets == 0) {
            throw new IOException("lfs df lists no active OST");
        }
        run(folder, "setstripe", "-c", String.valueOf(Math.ceilDiv(targets, files)), "-S", STRIPE_SIZE);
        String layout = run(folder, "getstripe", "-d");
        return new Layout(targets, files, number(STRIPE_COUNT, layout), number(STRIPE_BYTES, layout));
    }

    private static long number(Pattern field, String layout) throws IOException {
        Matcher found = field.matcher(layout);
        if (!found.find()) {
            throw new IOException("lfs getstripe reports no layout: " + layout.strip());
        }
        return Long.parseLong(found.group(1));
    }

    private String run(Path folder, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(lfs));
        command.addAll(List.of(arguments));
        command.add(folder.toAbsolutePath().toString());
        ShortProgram.Ended ended = ShortProgram.run(command, Duration.ofSeconds(PATIENCE_SECONDS));
        if (ended.status() != 0) {
            throw new IOException(
                    "lfs " + arguments[0] + " failed: " + ended.text().strip());
        }
        return ended.text();
    }
}
