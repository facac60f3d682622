package dev.tadka.console.pages;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;

/**
 * A line chart, laid out for an SVG of {@value #WIDTH} by {@value #HEIGHT}.
 *
 * @param bands stretches of the horizontal axis to shade
 */
record Chart(String title, String top, String left, String right, List<Line> lines, List<Band> bands) {
    static final int WIDTH = 1000;
    static final int HEIGHT = 100;

    /** @param style the class that the style sheet draws it by */
    record Line(String name, String style, String points) {}

    record Band(double x, double width) {}

    record Sample(double x, double y) {}

    record Series(String name, String style, List<Sample> samples) {}

    /** @param end where the horizontal axis ends; it starts at 0 */
    static Chart of(
            String title,
            DoubleFunction<String> value,
            double end,
            DoubleFunction<String> position,
            List<Series> series,
            List<Band> shaded) {
        double top = series.stream()
                .flatMap(each -> each.samples().stream())
                .mapToDouble(Sample::y)
                .max()
                .orElse(0);
        List<Line> lines = series.stream()
                .filter(each -> !each.samples().isEmpty())
                .map(each -> new Line(
                        each.name(),
                        each.style(),
                        each.samples().stream()
                                .map(sample -> String.format(
                                        Locale.ROOT,
                                        "%.1f,%.1f",
                                        WIDTH * sample.x() / end,
                                        HEIGHT * (1 - (top == 0 ? 0 : sample.y() / top))))
                                .collect(Collectors.joining(" "))))
                .toList();
        List<Band> bands = shaded.stream()
                .map(band -> new Band(WIDTH * band.x() / end, Math.max(2, WIDTH * band.width() / end)))
                .toList();
        return new Chart(title, value.apply(top), position.apply(0), position.apply(end), lines, bands);
    }
}
