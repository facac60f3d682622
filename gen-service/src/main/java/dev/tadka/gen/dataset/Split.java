package dev.tadka.gen.dataset;

import dev.tadka.contract.gen.SplitShares;
import dev.tadka.gen.plan.Seeds;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A part of a dataset. */
enum Split {
    TRAIN,
    VALIDATION,
    TEST;

    /**
     * Deals whole groups, so that no dish is in two splits. Training always gets one, and then so does each split
     * with a share, however small the dataset. What was tested before stays in the test, and what was taught stays out of it.
     */
    static Map<String, Split> deal(
            Collection<String> groups,
            Set<String> testedBefore,
            Set<String> taughtBefore,
            SplitShares shares,
            Seeds seeds) {
        List<String> order = groups.stream()
                .sorted(Comparator.<String>comparingLong(group -> seeds.of("split", group))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        int spare = order.size() - 1;
        int validation =
                Math.min(count(shares.validation(), order.size()), shares.test() > 0 && spare > 1 ? spare - 1 : spare);
        int test = Math.min(count(shares.test(), order.size()), spare - validation);
        var splits = new HashMap<String, Split>();
        testedBefore.forEach(group -> splits.put(group, TEST));
        order.stream()
                .filter(group -> !testedBefore.contains(group) && !taughtBefore.contains(group))
                .limit(Math.max(0, test - testedBefore.size()))
                .forEach(group -> splits.put(group, TEST));
        List<String> rest =
                order.stream().filter(group -> !splits.containsKey(group)).toList();
        for (int i = 0; i < rest.size(); i++) {
            splits.put(rest.get(i), i < Math.min(validation, rest.size() - 1) ? VALIDATION : TRAIN);
        }
        return splits;
    }

    private static int count(double share, int groups) {
        return share == 0 ? 0 : Math.max(1, (int) Math.round(share * groups));
    }

    static Split named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    String fileName() {
        return this + ".jsonl";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
