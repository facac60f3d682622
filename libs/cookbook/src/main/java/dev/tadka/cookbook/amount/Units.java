package dev.tadka.cookbook.amount;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.Optional;

/** The units that a cook may ask to see. Spoons and counts suit everyone, and stay. */
public enum Units {
    WRITTEN,
    CUPS,
    GRAMS;

    boolean holds(Unit unit) {
        return switch (this) {
            case WRITTEN -> true;
            case CUPS -> unit.kind() == Unit.Kind.VOLUME && !unit.isMetric();
            case GRAMS -> unit.isMetric();
        };
    }

    /** Empty where the amount is best left as it is, as for a cup of a solid food whose weight is not known. */
    Optional<Amount> convert(Amount amount, String food, Lexicon lexicon) {
        Unit unit = amount.unit();
        if (!unit.measures() || unit.isSpoon() || holds(unit)) {
            return Optional.empty();
        }
        Optional<Densities.Cup> cup = Densities.cupOf(food, lexicon).filter(known -> !known.rough());
        boolean liquid = cup.filter(Densities.Cup::liquid).isPresent();
        if (this == CUPS) {
            return unit.kind() == Unit.Kind.VOLUME
                    ? Optional.of(cups(amount.in(Unit.CUP), 1))
                    : cup.filter(_ -> liquid || Densities.packsIntoACup(food, lexicon))
                            .map(known -> cups(amount.in(Unit.GRAM), 1 / known.grams()));
        }
        if (unit.kind() == Unit.Kind.WEIGHT) {
            // An ounce of rum is a fluid ounce.
            return Optional.of(
                    liquid && unit.equals(Unit.OUNCE)
                            ? metric(amount, 30, Unit.ML)
                            : metric(amount, unit.size(), Unit.GRAM));
        }
        return liquid || unit.name().equals("fl oz")
                ? Optional.of(metric(amount, unit.size(), Unit.ML))
                : cup.map(known -> metric(amount.in(Unit.CUP), known.grams(), Unit.GRAM));
    }

    private static Amount cups(Amount amount, double factor) {
        return new Amount(plainCups(amount.low() * factor), plainCups(amount.high() * factor), Unit.CUP);
    }

    /** A converted amount is approximate, so "1 1/2 cups" serves better than "1 1/4 cups plus 3 tbsp". */
    private static double plainCups(double exact) {
        double plain = Numbers.nearest(exact, 4, 3);
        return Math.abs(plain / exact - 1) < 0.1 ? plain : exact;
    }

    /** A converted weight is approximate, so it is not given to the last gram. */
    private static Amount metric(Amount amount, double factor, Unit unit) {
        return new Amount(round(amount.low() * factor), round(amount.high() * factor), unit);
    }

    private static double round(double value) {
        return value < 50 ? Numbers.nearest(value, value < 5 ? 10 : 1) : Math.rint(value / 5) * 5;
    }
}
