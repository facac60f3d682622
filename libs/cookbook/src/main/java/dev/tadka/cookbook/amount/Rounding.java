package dev.tadka.cookbook.amount;

import static dev.tadka.cookbook.amount.Unit.CUP;
import static dev.tadka.cookbook.amount.Unit.GRAM;
import static dev.tadka.cookbook.amount.Unit.KILOGRAM;
import static dev.tadka.cookbook.amount.Unit.LITRE;
import static dev.tadka.cookbook.amount.Unit.ML;
import static dev.tadka.cookbook.amount.Unit.OUNCE;
import static dev.tadka.cookbook.amount.Unit.PINCH;
import static dev.tadka.cookbook.amount.Unit.POUND;
import static dev.tadka.cookbook.amount.Unit.TBSP;
import static dev.tadka.cookbook.amount.Unit.TSP;

import java.util.function.DoubleUnaryOperator;

/**
 * An amount rounded to what a kitchen can measure, in the unit that suits its size.
 *
 * @param remainder what follows in a smaller unit, such as " plus 2 tbsp", or nothing
 */
record Rounding(Amount amount, String remainder) {
    /** A rounder number is worth being this far out. */
    private static final double TOLERANCE = 0.045;

    /** @param whole whether a plain count is of things that nobody cuts up, such as eggs */
    static Rounding of(Amount exact, boolean whole) {
        Unit unit = exact.unit();
        if (unit.isMetric()) {
            return metric(exact);
        }
        if (unit.equals(TSP) || unit.equals(TBSP) || unit.equals(CUP)) {
            return spoonsOrCups(exact);
        }
        if (unit.kind() == Unit.Kind.WEIGHT) {
            return poundsOrOunces(exact);
        }
        if (unit.measures()) {
            Rounding same = each(exact, value -> Numbers.nearest(value, 4));
            return same.isNear(exact) ? same : spoonsOrCups(exact.in(CUP));
        }
        return each(exact, value -> count(value, unit, whole));
    }

    /** Such as "2 lb 8 oz". */
    static Rounding poundsAndOunces(Amount exact) {
        long ounces = Math.round(exact.in(OUNCE).low());
        return ounces < 16 || exact.isRange()
                ? of(exact.in(OUNCE), false)
                : new Rounding(
                        Amount.of(Math.floor(ounces / 16.0), POUND), ounces % 16 == 0 ? "" : " " + ounces % 16 + " oz");
    }

    private static double count(double value, Unit unit, boolean whole) {
        if (unit.isWhole() || value >= 5) {
            return Numbers.nearest(value, 1);
        }
        if (whole) {
            return Numbers.nearest(value, value < 0.75 ? 2 : 1);
        }
        return value < 1 ? Numbers.nearest(value, 4, unit.isContainer() ? 3 : 4) : Numbers.nearest(value, 2);
    }

    private static Rounding metric(Amount exact) {
        boolean weight = exact.unit().kind() == Unit.Kind.WEIGHT;
        Amount small = exact.in(weight ? GRAM : ML);
        if (small.low() >= 1000) {
            return each(exact.in(weight ? KILOGRAM : LITRE), value -> Numbers.nearest(value, 100));
        }
        boolean keepsUnit = exact.unit().size() < 1000 && exact.low() >= 1;
        return each(keepsUnit ? exact : small, value -> {
            if (value < 10) {
                return Numbers.nearest(value, value < 1 ? 100 : 10);
            }
            // A whole number is kept, since a baker who wrote 113 g wants 226 g.
            boolean isWhole = Math.abs(value - Math.rint(value)) < 1e-6;
            return isWhole || value < 100 ? Math.rint(value) : Math.rint(value / 5) * 5;
        });
    }

    private static Rounding spoonsOrCups(Amount exact) {
        Amount cups = exact.in(CUP);
        Rounding inCups = each(cups, value -> value < 10 ? Numbers.nearest(value, 4, 3) : Numbers.nearest(value, 2));
        double fewestCups = exact.unit().equals(CUP) ? 0.24 : 0.49;
        if (cups.low() >= fewestCups && (inCups.isNear(cups) || (cups.isRange() && cups.low() > 1))) {
            return inCups;
        }
        if (cups.low() > 1) {
            double quarters = Math.floor(cups.low() * 4) / 4;
            return new Rounding(
                    Amount.of(quarters, CUP), " plus " + Math.round((cups.low() - quarters) * 16) + " tbsp");
        }
        Amount tablespoons = exact.in(TBSP);
        Rounding inTablespoons = each(tablespoons, value -> Numbers.nearest(value, value < 6 ? 2 : 1));
        if (tablespoons.low() > 0.95 && (inTablespoons.isNear(tablespoons) || tablespoons.low() > 3)) {
            return inTablespoons;
        }
        Amount teaspoons = exact.in(TSP);
        return teaspoons.high() < 0.09
                ? new Rounding(Amount.of(1, PINCH), "")
                : each(teaspoons, value -> value < 3 ? Numbers.plainest(value, 4, 3, 8) : Numbers.nearest(value, 2));
    }

    private static Rounding poundsOrOunces(Amount exact) {
        Amount ounces = exact.in(OUNCE);
        if (exact.unit().equals(POUND)) {
            Rounding pounds = each(exact.in(POUND), value -> Numbers.nearest(value, 4));
            if (pounds.isNear(exact.in(POUND)) || (exact.isRange() && ounces.low() >= 16)) {
                return pounds;
            }
            if (ounces.low() >= 16) {
                return poundsAndOunces(exact);
            }
        }
        return each(ounces, value -> value < 4 ? Numbers.plainest(value, 4, 3, 8) : Numbers.nearest(value, 2));
    }

    private static Rounding each(Amount exact, DoubleUnaryOperator round) {
        double low = round.applyAsDouble(exact.low());
        return new Rounding(new Amount(low, Math.max(low, round.applyAsDouble(exact.high())), exact.unit()), "");
    }

    private boolean isNear(Amount exact) {
        return Math.abs(amount.low() / exact.low() - 1) <= TOLERANCE
                && Math.abs(amount.high() / exact.high() - 1) <= TOLERANCE;
    }

    boolean isMany() {
        return amount.high() > 1;
    }

    String number() {
        return number(amount.low()) + (amount.isRange() ? "–" + number(amount.high()) : "");
    }

    private String number(double value) {
        return amount.unit().isMetric() ? Numbers.decimal(value) : Numbers.fraction(value);
    }

    String text() {
        return (number() + " " + Spellings.inflected(amount.unit().name(), isMany())).strip() + remainder;
    }
}
