package dev.tadka.cookbook.amount;

/**
 * What an amount is measured in.
 *
 * @param name its usual spelling, for one; empty for the plain count of "2 onions"
 * @param size millilitres for a volume and grams for a weight; for a count, a rough weight in grams or else 0
 */
public record Unit(String name, Kind kind, double size) {
    public enum Kind {
        VOLUME,
        WEIGHT,
        COUNT
    }

    public static final Unit EACH = new Unit("", Kind.COUNT, 0);
    public static final Unit TSP = named("tsp");
    public static final Unit TBSP = named("tbsp");
    public static final Unit CUP = named("cup");
    public static final Unit ML = named("ml");
    public static final Unit LITRE = named("litre");
    public static final Unit GRAM = named("g");
    public static final Unit KILOGRAM = named("kg");
    public static final Unit OUNCE = named("oz");
    public static final Unit POUND = named("lb");
    public static final Unit PINCH = named("pinch");

    /** The unit with this spelling, such as "tablespoons" or "sprig". */
    public static Unit named(String spelling) {
        Spellings.Spelling known = Spellings.of(spelling)
                .orElseThrow(() -> new IllegalArgumentException("'" + spelling + "' is not a unit"));
        return new Unit(known.unit(), Kind.valueOf(known.kind()), known.size());
    }

    /** Whether it is a volume or a weight. */
    public boolean measures() {
        return kind != Kind.COUNT;
    }

    boolean isMetric() {
        return switch (name) {
            case "ml", "cl", "dl", "litre", "mg", "g", "kg" -> true;
            default -> false;
        };
    }

    boolean isSpoon() {
        return kind == Kind.VOLUME && !isMetric() && size <= TBSP.size;
    }

    boolean isLength() {
        return name.equals("inch") || name.equals("cm");
    }

    boolean isContainer() {
        return isMarked("container");
    }

    boolean isWhole() {
        return isMarked("whole");
    }

    private boolean isMarked(String mark) {
        return Spellings.of(name).filter(known -> known.mark().equals(mark)).isPresent();
    }
}
