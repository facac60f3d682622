package dev.tadka.planner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever the cluster, a plan agrees with itself and with its neighbours. */
class AgreementTest {

    private static final List<String> LOADS = List.of(
            "target.corpusBytes",
            "target.requestsPerSecond",
            "target.loadsPerDay",
            "target.trainingRead",
            "target.iopsPerGpu",
            "target.retentionDays");
    private static final List<String> SPEEDS = List.of(
            "baseline.storageRead",
            "baseline.storageWrite",
            "baseline.clientRead",
            "baseline.driveRead",
            "baseline.storageIops",
            "baseline.oneWriter");

    @Property(tries = 150, seed = "19")
    void moreLoadNeverMakesStorageLessOfAProblem(@ForAll long seed) {
        Random random = new Random(seed);
        Map<String, Double> cluster = cluster(random);
        StoragePlan before = plan(cluster);
        cluster.merge(
                LOADS.get(random.nextInt(LOADS.size())), between(random, 1, 100), (value, times) -> value * times);

        assertNoWorse(before, plan(cluster));
    }

    @Property(tries = 150, seed = "20")
    void fasterStorageIsNeverMoreOfAProblem(@ForAll long seed) {
        Random random = new Random(seed);
        Map<String, Double> cluster = cluster(random);
        StoragePlan before = plan(cluster);
        cluster.merge(
                SPEEDS.get(random.nextInt(SPEEDS.size())), between(random, 1, 100), (value, times) -> value * times);

        assertNoWorse(plan(cluster), before);
    }

    @Property(tries = 150, seed = "21")
    void theVerdictNamesTheLargestCauseAndTheCheapestRowThatWillDo(@ForAll long seed) {
        Random random = new Random(seed);
        Map<String, Double> cluster = cluster(random);
        cluster.put("prices.gpuHour", between(random, 0.5, 10));
        Stream.of(Tier.values()).forEach(tier -> cluster.put("prices." + tier.price(), between(random, 20, 2000)));
        StoragePlan plan = plan(cluster);

        Points.problems(plan.points()).stream()
                .max(Comparator.comparingDouble(Point::load))
                .ifPresent(largest -> assertThat(plan.verdict().summary())
                        .contains("Storage is the limit: " + largest.title() + "."));
        String chosen = Set.of("nothing", "drives", "databaseVolume")
                        .contains(plan.verdict().buy())
                ? "present"
                : plan.verdict().buy();
        double cost = plan.tiers().stream()
                .filter(row -> row.name().equals(chosen))
                .findFirst()
                .flatMap(TierPlan::monthlyCost)
                .orElse(Double.MAX_VALUE);
        assertThat(plan.tiers())
                .filteredOn(row -> row.shortfalls().isEmpty())
                .allMatch(row -> row.monthlyCost().orElseThrow() >= cost);
        assertThat(plan.tiers())
                .allMatch(row ->
                        row.idleHours() <= 1.000001 * plan.tiers().getFirst().idleHours()
                                || row.name().equals("cloud"));
    }

    /** Wear is left out: storage that lets more be written wears its drives sooner. */
    private static void assertNoWorse(StoragePlan easier, StoragePlan harder) {
        assertThat(easier.tiers().getFirst().idleHours())
                .isLessThanOrEqualTo(1.000001 * harder.tiers().getFirst().idleHours());
        assertThat(harder.tiers().getFirst().shortfalls())
                .containsAll(easier.tiers().getFirst().shortfalls());
    }

    private static Map<String, Double> cluster(Random random) {
        double nodes = Math.rint(between(random, 1, 1000));
        Map<String, Double> cluster = new TreeMap<>(Map.of(
                "target.nodes",
                nodes,
                "target.gpus",
                nodes * (1 << random.nextInt(4)),
                "target.modelParameters",
                between(random, 1e8, 2e11),
                "baseline.nodeMemory",
                between(random, 3e10, 2e12)));
        cluster.put("target.corpusBytes", between(random, 1e6, 1e13));
        cluster.put("target.requestsPerSecond", between(random, 0.01, 1000));
        cluster.put("target.loadsPerDay", between(random, 0.1, 50));
        cluster.put("target.trainingRead", between(random, 1e3, 1e9));
        cluster.put("target.iopsPerGpu", between(random, 1, 1000));
        cluster.put("target.retentionDays", between(random, 1, 300));
        SPEEDS.forEach(speed ->
                cluster.put(speed, speed.endsWith("Iops") ? between(random, 1e4, 1e7) : between(random, 1e8, 5e10)));
        if (random.nextBoolean()) {
            cluster.put("target.checkpointEvery", between(random, 60, 86_400));
        }
        return cluster;
    }

    private static double between(Random random, double least, double most) {
        return least * Math.pow(most / least, random.nextDouble());
    }

    private static StoragePlan plan(Map<String, Double> cluster) {
        return Plans.with(cluster.entrySet().stream()
                .map(input -> input.getKey() + "=" + input.getValue())
                .toArray(String[]::new));
    }
}
