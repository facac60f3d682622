package dev.tadka.contract.eval;

import java.util.List;

/**
 * A share, or a difference of shares, with its 95% interval. The unit is the request: answers to one request with
 * several seeds are averaged first, because they are not independent.
 */
public record Estimate(double value, double low, double high, int requests) {
    private static final double Z = 1.959964;

    /** Wilson's interval. Each figure is one request's share of failing answers. */
    public static Estimate rate(List<Double> shares) {
        int n = shares.size();
        if (n == 0) {
            return new Estimate(0, 0, 1, 0);
        }
        double rate = shares.stream().mapToDouble(share -> share).sum() / n;
        double pull = Z * Z / n;
        double centre = (rate + pull / 2) / (1 + pull);
        double half = Z * Math.sqrt(rate * (1 - rate) / n + pull / (4.0 * n)) / (1 + pull);
        return new Estimate(rate, Math.clamp(centre - half, 0, rate), Math.clamp(centre + half, rate, 1), n);
    }

    /**
     * The mean of candidate minus base, request by request. As in Agresti and Min's interval, half an observation of each
     * kind of pair is added, so that a few requests which all agree do not give an interval of no width.
     */
    public static Estimate difference(List<Double> base, List<Double> candidate) {
        int n = base.size();
        if (n == 0) {
            return new Estimate(0, -1, 1, 0);
        }
        double sum = 0;
        double squares = 1;
        for (int i = 0; i < n; i++) {
            double difference = candidate.get(i) - base.get(i);
            sum += difference;
            squares += difference * difference;
        }
        double padded = n + 2.0;
        double centre = sum / padded;
        double half = Z * Math.sqrt((squares / padded - centre * centre) / padded);
        double value = sum / n;
        return new Estimate(value, Math.clamp(centre - half, -1, value), Math.clamp(centre + half, value, 1), n);
    }

    /** Such as "12% (7 to 20)". */
    public String inPercent() {
        return requests == 0 ? "unknown" : "%d%% (%d to %d)".formatted(percent(value), percent(low), percent(high));
    }

    /** Such as "-8 points (-15 to +1)". */
    public String inPoints() {
        return requests == 0
                ? "unknown"
                : "%+d points (%+d to %+d)".formatted(percent(value), percent(low), percent(high));
    }

    static long percent(double share) {
        return Math.round(100 * share);
    }
}
