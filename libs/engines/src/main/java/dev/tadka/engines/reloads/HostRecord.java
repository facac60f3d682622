package dev.tadka.engines.reloads;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One machine since it last started.
 *
 * @param heldBeforeBytes the gauge before the first of the engines that run there now
 * @param notGivenBackBytes how far the gauge rose from each such load to the last stop after it, added up
 */
public record HostRecord(
        String host,
        String boot,
        boolean hasGpu,
        int loads,
        @Nullable Long heldBeforeBytes,
        long notGivenBackBytes) {

    /** GPU allocators have wedged after some dozens of loads, so the warning comes after one dozen. */
    static final int MANY_LOADS = 12;

    private static final double GIB = 1L << 30;

    static HostRecord fresh(String host, String boot) {
        return new HostRecord(host, boot, false, 0, null, 0);
    }

    HostRecord beforeLoad(MemoryGauge.Reading now, boolean hasNoEngine) {
        HostRecord known = sinceBoot(now);
        Long before = hasNoEngine ? Long.valueOf(now.heldBytes()) : known.heldBeforeBytes;
        return new HostRecord(host, now.boot(), now.hasGpu(), known.loads, before, known.notGivenBackBytes);
    }

    HostRecord loaded() {
        return new HostRecord(host, boot, hasGpu, loads + 1, heldBeforeBytes, notGivenBackBytes);
    }

    HostRecord afterLastStop(MemoryGauge.Reading now) {
        HostRecord known = sinceBoot(now);
        long rise = known.heldBeforeBytes == null ? 0 : now.heldBytes() - known.heldBeforeBytes;
        return new HostRecord(host, now.boot(), now.hasGpu(), known.loads, null, known.notGivenBackBytes + rise);
    }

    Optional<String> memoryWarning() {
        return notGivenBackBytes < GIB
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "Warning: stopped model servers have not given back %.1f GiB on %s. Reboot it before a long run.",
                        notGivenBackBytes / GIB,
                        host));
    }

    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (hasGpu && loads >= MANY_LOADS) {
            warnings.add(
                    ("Warning: %s has loaded a model %d times since it started, and repeated loads can wedge a GPU's"
                                    + " allocator. Reboot it before a long run.")
                            .formatted(host, loads));
        }
        memoryWarning().ifPresent(warnings::add);
        return warnings;
    }

    private HostRecord sinceBoot(MemoryGauge.Reading now) {
        return now.boot().equals(boot) ? this : fresh(host, now.boot());
    }
}
