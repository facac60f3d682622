package dev.tadka.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.Collectors;
import java.util.stream.Stream;

final class Plans {
    private Plans() {}

    /** Settings such as {@code target.gpus=8}, on the preset. */
    static StoragePlan with(String... settings) {
        return StoragePlan.of(Baseline.preset(), request(settings));
    }

    static PlanRequest request(String... settings) {
        return PlanRequest.of(Stream.of(settings)
                .map(setting -> setting.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (_, later) -> later)));
    }

    static void assertFigure(Point point, String name, double expected) {
        assertThat(point.figure(name).value()).as(name).isCloseTo(expected, withinPercentage(0.5));
    }
}
