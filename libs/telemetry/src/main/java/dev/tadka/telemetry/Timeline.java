package dev.tadka.telemetry;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A phase over time. However long it ran, it keeps at most {@value #MOST_MOMENTS} moments, by joining neighbours.
 *
 * @param storageCeilingBytesPerSecond the calibrated ceiling of the storage that the phase used, where there is one
 */
public record Timeline(int cores, @Nullable Double storageCeilingBytesPerSecond, List<Moment> moments) {

    public static final int MOST_MOMENTS = 120;
    public static final Timeline EMPTY = new Timeline(0, null, List.of());

    public Timeline {
        moments = thinned(moments);
    }

    /** Joins the pair that spans the least time, until few enough are left; so gaps are the last thing to go. */
    public static List<Moment> thinned(List<Moment> moments) {
        List<Moment> kept = new ArrayList<>(moments);
        while (kept.size() > MOST_MOMENTS) {
            int shortest = 0;
            for (int index = 1; index < kept.size() - 1; index++) {
                if (span(kept, index) < span(kept, shortest)) {
                    shortest = index;
                }
            }
            Moment later = kept.remove(shortest + 1);
            kept.set(shortest, kept.get(shortest).joinedWith(later));
        }
        return List.copyOf(kept);
    }

    private static double span(List<Moment> moments, int index) {
        Moment first = moments.get(index);
        Moment second = moments.get(index + 1);
        return first.seconds() + first.secondsBefore(second) + second.seconds();
    }
}
