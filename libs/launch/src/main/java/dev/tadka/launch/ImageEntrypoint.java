package dev.tadka.launch;

import java.util.List;
import java.util.stream.Stream;

/** A command replaces an image's entry point. NVIDIA's is kept all the same: it makes a new CUDA run on an older driver. */
public final class ImageEntrypoint {

    private static final String NVIDIAS_FIRST =
            "entry=/opt/nvidia/nvidia_entrypoint.sh; [ ! -x $entry ] || exec $entry \"$@\"; exec \"$@\"";

    private ImageEntrypoint() {}

    public static List<String> around(List<String> command) {
        return Stream.concat(Stream.of("sh", "-c", NVIDIAS_FIRST, "sh"), command.stream())
                .toList();
    }
}
