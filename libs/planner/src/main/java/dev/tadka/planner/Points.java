package dev.tadka.planner;

import java.util.List;

/** Works out every point. Later ones read the figures of earlier ones. */
final class Points {
    private Points() {}

    static List<Point> of(QuantityTable sheet, TrainingMethod method) {
        return List.of(
                DataPoints.ingest(sheet),
                DataPoints.teacherOutput(sheet),
                CheckpointPoints.writers(sheet, method),
                CheckpointPoints.interval(sheet),
                UpkeepPoints.retention(sheet),
                ServingPoints.load(sheet),
                ServingPoints.kvCache(sheet),
                UpkeepPoints.wear(sheet));
    }

    /** The problems that other storage could cure. Wear is a matter of which drives are bought, whatever the tier. */
    static List<Point> problems(List<Point> points) {
        return points.stream()
                .filter(point ->
                        point.standing() == PointStatus.PROBLEM && !point.name().equals(UpkeepPoints.WEAR.name()))
                .toList();
    }
}
