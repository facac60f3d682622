package dev.tadka.cookbook.amount;

/** How much of a food: "2 to 3 tbsp". Where it is no range, {@code low} and {@code high} are equal. */
public record Amount(double low, double high, Unit unit) {
    public Amount {
        if (!(low > 0 && high >= low && Double.isFinite(high))) {
            throw new IllegalArgumentException("An amount must be above zero and in order: " + low + " to " + high);
        }
    }

    public static Amount of(double value, Unit unit) {
        return new Amount(value, value, unit);
    }

    public double middle() {
        return (low + high) / 2;
    }

    public boolean isRange() {
        return high > low;
    }

    public Amount times(double factor) {
        return new Amount(low * factor, high * factor, unit);
    }

    /** The same volume, or the same weight, in another unit. */
    public Amount in(Unit other) {
        if (other.equals(unit)) {
            return this;
        }
        if (!unit.measures() || other.kind() != unit.kind()) {
            throw new IllegalArgumentException("'" + unit.name() + "' cannot be given in '" + other.name() + "'");
        }
        return new Amount(low * unit.size() / other.size(), high * unit.size() / other.size(), other);
    }

    /** As a cook writes it, rounded to what she can measure: 3 tsp is "1 tbsp". */
    public String text() {
        return Rounding.of(this, false).text();
    }
}
