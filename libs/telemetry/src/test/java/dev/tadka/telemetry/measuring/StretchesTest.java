package dev.tadka.telemetry.measuring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class StretchesTest {

    private final List<WorkSample> samples =
            new ArrayList<>(List.of(new WorkSample(WorkSlice.NONE, null, "", 0, "", null, null, List.of())));

    @Test
    void aScriptIsCutAtItsProgramsAndABlipCutsNothing() {
        add("sh", 1, 0.5, 0);
        add("dd", 10, 0.1, 0.9);
        add("gzip", 8, 1, 0);
        add("gzip", 1, 0.1, 0.9);
        add("gzip", 8, 1, 0);
        add("sleep", 10, 0, 0);

        assertThat(Stretches.of(samples))
                .extracting(Stretches.Stretch::program, Stretches.Stretch::to)
                .containsExactly(tuple("dd", 11), tuple("gzip", 28), tuple("sleep", 38));
    }

    private void add(String program, int count, double busy, double waiting) {
        var slice = new WorkSlice(0.25, busy / 4, busy / 4, 0, waiting / 4, 0, 0, 0, 0, 0);
        samples.addAll(Collections.nCopies(count, new WorkSample(slice, null, program, 0, "", null, null, List.of())));
    }
}
