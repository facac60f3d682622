package dev.tadka.planner;

import java.util.Comparator;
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
                TrainingReadPoints.data(sheet),
                TrainingReadPoints.smallReads(sheet),
                UpkeepPoints.capacity(sheet),
                UpkeepPoints.retention(sheet),
                ServingPoints.load(sheet),
                ServingPoints.kvCache(sheet),
                UpkeepPoints.wear(sheet));
    }

    /** The problems that other storage could cure, the largest first. The drives and the database are bought apart. */
    static List<Point> problems(List<Point> points) {
        return points.stream()
                .filter(point -> point.standing() == PointStatus.PROBLEM)
                .filter(point -> !point.name().equals(UpkeepPoints.WEAR.name())
                        && !point.name().equals(UpkeepPoints.RETENTION.name()))
                .sorted(Comparator.comparingDouble(Point::load).reversed())
                .toList();
    }
}
