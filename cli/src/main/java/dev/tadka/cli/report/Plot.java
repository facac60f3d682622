package dev.tadka.cli.report;

import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;

/**
 * A line chart whose vertical axis starts at zero.
 *
 * @param ticks the labelled places of the horizontal axis, which also set its ends
 */
public record Plot(String title, DoubleFunction<String> valueText, SortedMap<Double, String> ticks, List<Line> lines) {

    private static final int LEFT = 70;
    private static final int RIGHT = 430;
    private static final int TOP = 10;
    private static final int BOTTOM = 160;

    public record Spot(double x, double y) {}

    /** @param isLimit drawn in dashes */
    public record Line(String name, boolean isLimit, List<Spot> spots) {}

    String html() {
        double most = Math.max(
                1e-9,
                lines.stream()
                        .flatMap(line -> line.spots().stream())
                        .mapToDouble(Spot::y)
                        .max()
                        .orElse(0));
        StringBuilder svg = new StringBuilder();
        StringBuilder keys = new StringBuilder();
        for (double share : List.of(0.0, 0.5, 1.0)) {
            double y = BOTTOM - share * (BOTTOM - TOP);
            svg.append(String.format(
                    Locale.ROOT,
                    "<path class=\"grid\" d=\"M%d %.0fH%d\"/><text x=\"%d\" y=\"%.0f\" text-anchor=\"end\">%s</text>",
                    LEFT,
                    y,
                    RIGHT,
                    LEFT - 6,
                    y + 4,
                    PublishedPage.escaped(valueText.apply(share * most))));
        }
        ticks.forEach((x, label) -> svg.append(String.format(
                Locale.ROOT,
                "<text x=\"%.0f\" y=\"%d\" text-anchor=\"middle\">%s</text>",
                across(x),
                BOTTOM + 16,
                PublishedPage.escaped(label))));
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            String style = line.isLimit() ? "limit" : "line" + index;
            keys.append(" <span class=\"key %s\">%s</span>".formatted(style, PublishedPage.escaped(line.name())));
            svg.append(line.spots().stream()
                    .map(spot -> String.format(
                            Locale.ROOT, "%.1f,%.1f", across(spot.x()), BOTTOM - spot.y() / most * (BOTTOM - TOP)))
                    .collect(Collectors.joining(" ", "<polyline class=\"" + style + "\" points=\"", "\"/>")));
        }
        return "<figure><figcaption><b>%s</b>%s</figcaption><svg viewBox=\"0 0 465 182\" role=\"img\" aria-label=\"%s\">%s</svg></figure>"
                .formatted(PublishedPage.escaped(title), keys, PublishedPage.escaped(title), svg);
    }

    private double across(double x) {
        return LEFT + (RIGHT - LEFT) * (x - ticks.firstKey()) / Math.max(1e-9, ticks.lastKey() - ticks.firstKey());
    }
}
