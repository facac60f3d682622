package dev.tadka.telemetry.measuring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Cuts a command's samples where it turns from computing to storage or to sleep, or another program takes over. */
final class Stretches {

    private static final double SHORTEST_SECONDS = 0.5;
    private static final double SHORTEST_SHARE = 0.04;

    private enum Doing {
        STORAGE,
        ONE_CORE,
        SEVERAL_CORES,
        NOTHING
    }

    /** The samples after {@code from}, up to and with {@code to}. */
    record Stretch(int from, int to, WorkSlice slice, String program) {

        private Doing doing() {
            double wantedCores = (slice.cpuSeconds() + slice.queuedSeconds()) / slice.seconds();
            if (slice.storageSeconds() / slice.seconds() >= 0.3
                    || (wantedCores < 0.75 && slice.drivenSeconds() / slice.seconds() > 0.5)) {
                return Doing.STORAGE;
            }
            return wantedCores >= 1.5 ? Doing.SEVERAL_CORES : wantedCores >= 0.3 ? Doing.ONE_CORE : Doing.NOTHING;
        }

        private boolean isLike(Stretch other) {
            return doing() == other.doing() && program.equals(other.program);
        }

        private double distanceTo(Stretch other) {
            return Math.abs(slice.cpuSeconds() / slice.seconds() - other.slice.cpuSeconds() / other.slice.seconds())
                    + Math.abs(slice.storageSeconds() / slice.seconds()
                            - other.slice.storageSeconds() / other.slice.seconds())
                    + (program.equals(other.program) ? 0 : 1);
        }

        Stretch followedBy(Stretch later) {
            return new Stretch(
                    from,
                    later.to,
                    slice.plus(later.slice),
                    slice.seconds() >= later.slice.seconds() ? program : later.program);
        }
    }

    private Stretches() {}

    static Stretch whole(List<WorkSample> samples) {
        return single(samples).stream().reduce(Stretch::followedBy).orElseThrow();
    }

    static List<Stretch> of(List<WorkSample> samples) {
        double shortest = Math.max(
                SHORTEST_SECONDS, SHORTEST_SHARE * whole(samples).slice().seconds());
        List<Stretch> stretches = single(samples);
        while (true) {
            for (int index = stretches.size() - 2; index >= 0; index--) {
                if (stretches.get(index).isLike(stretches.get(index + 1))) {
                    joinAt(stretches, index);
                }
            }
            Stretch least = Collections.min(
                    stretches, Comparator.comparingDouble(each -> each.slice().seconds()));
            if (stretches.size() == 1 || least.slice().seconds() >= shortest) {
                return stretches;
            }
            int at = stretches.indexOf(least);
            boolean backwards = at == stretches.size() - 1
                    || (at > 0 && least.distanceTo(stretches.get(at - 1)) <= least.distanceTo(stretches.get(at + 1)));
            joinAt(stretches, backwards ? at - 1 : at);
        }
    }

    static void joinAt(List<Stretch> stretches, int index) {
        Stretch later = stretches.remove(index + 1);
        stretches.set(index, stretches.get(index).followedBy(later));
    }

    private static List<Stretch> single(List<WorkSample> samples) {
        return IntStream.range(1, samples.size())
                .mapToObj(index -> new Stretch(
                        index - 1,
                        index,
                        samples.get(index).slice(),
                        samples.get(index).program()))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
