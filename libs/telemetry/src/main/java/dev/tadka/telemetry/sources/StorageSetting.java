package dev.tadka.telemetry.sources;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A setting that is known to decide how fast storage is.
 *
 * @param cure what to change, where the value is a bad one
 */
public record StorageSetting(
        String name, String of, String value, @Nullable String cure) {

    /** Those of the Lustre targets that this machine serves. */
    public static SourceReading<List<StorageSetting>> ofLustreServer(Host host) {
        return SourceReading.of(() -> {
            List<StorageSetting> settings = new ArrayList<>();
            for (Path target : Text.entries(host.proc().resolve("fs/lustre/obdfilter"))) {
                Optional.ofNullable(Text.number(target.resolve("brw_size")))
                        .ifPresent(mebibytes -> settings.add(brwSize(Text.name(target), mebibytes)));
            }
            rowsOf(host, "zfs", "list", "-H", "-o", "name,lustre:svname,primarycache,atime")
                    .forEach(row -> settings.addAll(ofDataset(row)));
            return settings;
        });
    }

    /** @param row a dataset's name, {@code lustre:svname}, {@code primarycache} and {@code atime} */
    public static List<StorageSetting> ofDataset(List<String> row) {
        if (row.size() != 4 || !row.get(1).contains("-OST")) {
            return List.of();
        }
        return List.of(
                judged(
                        "primarycache",
                        row.get(1),
                        row.get(2),
                        row.get(2).equals("metadata"),
                        "which can slow small writes many times over; try zfs set primarycache=metadata "
                                + row.getFirst()),
                judged(
                        "atime",
                        row.get(1),
                        row.get(3),
                        row.get(3).equals("off"),
                        "which makes a write of each read; try zfs set atime=off " + row.getFirst()));
    }

    public static StorageSetting brwSize(String target, long mebibytes) {
        return judged(
                "brw_size",
                target,
                Long.toString(mebibytes),
                mebibytes >= 4,
                "which splits a stripe into several requests; try lctl set_param obdfilter." + target + ".brw_size=4");
    }

    /** Those that a client sees of a folder. */
    public static List<StorageSetting> ofFolder(Host host, Mounts.Mount mount, Path folder) {
        List<StorageSetting> settings = new ArrayList<>();
        String atime = Stream.of("noatime", "relatime")
                .filter(mount.options()::contains)
                .findFirst()
                .orElse("on");
        if (!mount.isServed()) {
            settings.add(judged(
                    "atime",
                    mount.mountPoint(),
                    atime,
                    !atime.equals("on"),
                    "which makes a write of each read; mount it with noatime"));
        }
        if (mount.fileSystem().equals("zfs")) {
            rowsOf(host, "zfs", "get", "-H", "-o", "property,value", "primarycache,recordsize,sync", mount.source())
                    .forEach(row ->
                            settings.add(new StorageSetting(row.getFirst(), mount.source(), row.getLast(), null)));
        }
        if (mount.isLustre()) {
            int targets = LustreTargets.read(host).optional().map(List::size).orElse(0);
            List<String> words = rowsOf(host, "lfs", "getstripe", "-d", folder.toString()).stream()
                    .flatMap(List::stream)
                    .toList();
            // A progressive layout has several counts, and the last holds for the bulk of a large file.
            int at = words.lastIndexOf("stripe_count:");
            if (at >= 0 && at + 1 < words.size()) {
                String count = words.get(at + 1);
                settings.add(judged(
                        "stripe_count",
                        folder.toString(),
                        count,
                        !count.equals("1") || targets < 2,
                        "which keeps each file on one of " + targets
                                + " targets; try lfs setstripe -c -1 -S 4M on it"));
            }
        }
        return settings;
    }

    /** One of each kind that has a cure, in words; empty where all is well. */
    public static String badOnes(List<StorageSetting> settings) {
        Map<String, String> byName = new LinkedHashMap<>();
        settings.stream()
                .filter(setting -> setting.cure != null)
                .forEach(setting -> byName.putIfAbsent(setting.name, setting.text()));
        return String.join(". ", byName.values());
    }

    /** Such as {@code fs-OST0000 has brw_size=1, which splits ...}. */
    public String text() {
        return of + " has " + name + "=" + value + (cure == null ? "" : ", " + cure);
    }

    private static StorageSetting judged(String name, String of, String value, boolean good, String cure) {
        return new StorageSetting(name, of, value, good ? null : cure);
    }

    private static List<List<String>> rowsOf(Host host, String program, String... arguments) {
        return SourceReading.of(() -> host.outputOf(program, program, arguments))
                .optional()
                .filter(ended -> ended.status() == 0)
                .map(ended -> Text.rows(ended.text()))
                .orElse(List.of());
    }
}
