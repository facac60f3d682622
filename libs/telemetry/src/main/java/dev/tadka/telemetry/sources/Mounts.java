package dev.tadka.telemetry.sources;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which file system, and which drives, hold a folder. */
public final class Mounts {

    private static final Pattern OCTAL_ESCAPE = Pattern.compile("\\\\([0-7]{3})");

    private static final Pattern SERVED =
            Pattern.compile("lustre|nfs4?|fuse(\\..*|blk)?|cifs|smb3|ceph|gpfs|beegfs|wekafs|virtiofs|9p");

    /** @param drives the whole drives below it, through partitions, RAID and volumes; none on a network file system */
    public record Mount(
            String mountPoint, String fileSystem, String source, List<String> drives, List<String> options) {

        /** Whether a server or a FUSE program answers for it, so that no drive here shows how full it is. */
        public boolean isServed() {
            return SERVED.matcher(fileSystem).matches();
        }

        public boolean isLustre() {
            return fileSystem.equals("lustre");
        }
    }

    private Mounts() {}

    public static SourceReading<Mount> holding(Host host, Path folder) {
        return SourceReading.of(() -> holdingReal(host, folder.toRealPath()));
    }

    /** For a path that the kernel gave. It is not touched, since its mount may hang. */
    public static Optional<Mount> holdingOpenFile(Host host, Path file) {
        return SourceReading.of(() -> holdingReal(host, file)).optional();
    }

    private static Mount holdingReal(Host host, Path real) throws IOException {
        // Of two mounts on one point, the later hides the earlier.
        List<String> row = Text.rows(Text.of(host.proc().resolve("self/mountinfo"))).reversed().stream()
                .filter(each -> real.startsWith(unescaped(each.get(4))))
                .max(Comparator.comparingInt(each -> each.get(4).length()))
                .orElseThrow(() -> new NoSuchFileException("mount for " + real));
        int separator = row.indexOf("-");
        String source = unescaped(row.get(separator + 2));
        Path numbered = host.sys().resolve("dev/block").resolve(row.get(2));
        // btrfs gives its mounts device numbers of their own.
        Path named = host.sys().resolve("class/block").resolve(source.substring(source.lastIndexOf('/') + 1));
        Path device = Files.exists(numbered) || !source.startsWith("/dev/") ? numbered : named;
        return new Mount(
                unescaped(row.get(4)),
                row.get(separator + 1),
                source,
                Files.exists(device) ? drives(device) : List.of(),
                List.of((row.get(5) + "," + row.getLast()).split(",")));
    }

    private static List<String> drives(Path device) throws IOException {
        Path real = device.toRealPath();
        Path whole =
                Files.exists(real.resolve("partition")) ? real.resolve("..").normalize() : real;
        List<String> below = new ArrayList<>();
        if (Files.isDirectory(whole.resolve("slaves"))) {
            for (Path member : Text.entries(whole.resolve("slaves"))) {
                below.addAll(drives(member));
            }
        }
        return below.isEmpty()
                ? List.of(Text.name(whole))
                : below.stream().distinct().toList();
    }

    static String unescaped(String field) {
        String bytes = OCTAL_ESCAPE
                .matcher(field)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 8))));
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), UTF_8);
    }
}
