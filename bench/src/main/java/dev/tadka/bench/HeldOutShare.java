package dev.tadka.bench;

/** A share of the held-out examples, with Wilson's 95% interval, which stays wide when none of a few is counted. */
public record HeldOutShare(
        String measure, long count, int examples, double percent, double lowPercent, double highPercent) {
    private static final double Z = 1.96;

    public static HeldOutShare of(String measure, long count, int examples) {
        double centre = count + Z * Z / 2;
        double margin = Z * Math.sqrt((double) count * (examples - count) / examples + Z * Z / 4);
        double toPercent = 100 / (examples + Z * Z);
        return new HeldOutShare(
                measure,
                count,
                examples,
                100.0 * count / examples,
                Math.max(0, centre - margin) * toPercent,
                (centre + margin) * toPercent);
    }

    public String targetName() {
        return "held-out " + measure + ", %";
    }
}
