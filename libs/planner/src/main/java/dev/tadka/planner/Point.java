package dev.tadka.planner;

import java.util.List;

/**
 * One place at which storage can take over.
 *
 * @param load how many times its limit the target asks for. Above 1, it is a problem
 * @param flipsAt when it does, in words
 * @param flip the same as a number, with its formula
 * @param finding what that means for the target
 * @param figures the working, in order
 * @param inputs all else that the working reads
 */
public record Point(
        String name,
        String stage,
        String title,
        PointStatus standing,
        double load,
        String flipsAt,
        Quantity flip,
        String finding,
        List<Quantity> figures,
        List<Quantity> inputs) {

    /** The part of a point that does not depend on the numbers. */
    record Subject(String name, String stage, String title) {
        /** @param load a formula */
        Point found(
                QuantityTable sheet, PointStatus standing, String load, Quantity flip, String flipsAt, String finding) {
            double times = sheet.let(name + "Load", "Times its limit", QuantityUnit.NUMBER, load)
                    .value();
            String when = sheet.say(flipsAt);
            String meaning = sheet.say(finding);
            QuantityTable.Working working = sheet.cut();
            // The flip itself has not been seen, however well its inputs were measured.
            Quantity projected =
                    new Quantity(flip.name(), flip.label(), flip.value(), flip.unit(), Basis.PROJECTED, flip.formula());
            List<Quantity> figures = working.figures().stream()
                    .map(figure -> figure.equals(flip) ? projected : figure)
                    .toList();
            return new Point(name, stage, title, standing, times, when, projected, meaning, figures, working.inputs());
        }
    }

    public Quantity figure(String figureName) {
        return figures.stream()
                .filter(figure -> figure.name().equals(figureName))
                .findFirst()
                .orElseThrow();
    }
}
