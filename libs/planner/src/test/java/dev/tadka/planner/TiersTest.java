package dev.tadka.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TiersTest {
    /** Needs 100 GB/s of reads, and little else. */
    private static final List<String> PROMISE =
            List.of("target.gpus=50", "target.nodes=5", "target.readPerGpu=2GB/s", "baseline.linkRate=100Gb/s");

    @Test
    void aFabricTierIsSizedAndPriced() {
        TierPlan roce = tier(promising("prices.nvmeRocePerTb=200", "prices.link=1000", "prices.gpuHour=2"), "nvmeRoce");
        // 3 enclosures of 40 GB/s. A link carries 11.25 GB/s: 2 on each node, of which 1 is there, and 10 at the
        // enclosures.
        assertThat(value(roce, "units")).isEqualTo(3);
        assertThat(value(roce, "tierReadPerGpu")).isEqualTo(2.25e9);
        assertThat(value(roce, "links")).isEqualTo(15);
        // 300 TB at 200 and 15 links at 1,000, over 60 months.
        assertThat(value(roce, "purchase")).isEqualTo(75_000);
        assertThat(value(roce, "costPerTb")).isCloseTo(4.167, withinPercentage(0.1));
        assertThat(value(roce, "costPerGpu")).isCloseTo(25.0, withinPercentage(0.1));
        assertThat(value(roce, "costInGpuHours")).isCloseTo(625.0, withinPercentage(0.1));
    }

    @Test
    void cloudIsRentedAndChargesForReadingOut() {
        TierPlan cloud = tier(
                promising("prices.cloudPerTbMonth=100", "prices.cloudEgressPerTb=90", "baseline.weights=20GB"),
                "cloud");
        // 400 TB to reach 100 GB/s. Each month, 5 nodes load 20 GB 121.7 times, and 0.83 restores read 46 GB.
        assertThat(value(cloud, "egressBytes")).isCloseTo(12.205e12, withinPercentage(0.1));
        assertThat(value(cloud, "monthlyCost")).isCloseTo(41_098, withinPercentage(0.01));
    }

    @Test
    void localDrivesRunOutOfSlots() {
        assertThat(value(tier(promising(), "localNvme"), "units")).isEqualTo(10);
        assertThat(tier(promising("tiers.localNvme.slots=1"), "localNvme").shortfalls())
                .containsExactly("Promised read rate");
    }

    @Test
    void withoutPricesNoCostIsMadeUpAndNoTierIsChosen() {
        StoragePlan plan = promising();
        assertThat(plan.verdict().buy()).isEqualTo("undecided");
        assertThat(plan.tiers())
                .flatExtracting(TierPlan::figures)
                .noneMatch(figure -> figure.unit() == QuantityUnit.MONEY);
    }

    @Test
    void theCheapestTierThatIsEnoughIsChosen() {
        assertThat(promising("prices.localNvmePerTb=100", "prices.nvmeTcpPerTb=100")
                        .verdict()
                        .buy())
                .isEqualTo("localNvme");
        assertThat(promising("prices.localNvmePerTb=100", "prices.nvmeTcpPerTb=100", "tiers.localNvme.slots=1")
                        .verdict()
                        .buy())
                .isEqualTo("nvmeTcp");
    }

    @Test
    void idleGpusThatCostLessThanTheCureAreLeftIdle() {
        // Loads waste 11% of 2 GPUs: 166 hours a month. One enclosure costs 500 a month.
        Function<String, PlanVerdict> at = gpuHour -> Plans.with(
                        "baseline.weights=100GB",
                        "baseline.modelSource=100MB/s",
                        "baseline.driveRead=100MB/s",
                        "target.newModelsPerDay=0",
                        "target.loadsPerDay=10",
                        "prices.nvmeRocePerTb=300",
                        "prices.gpuHour=" + gpuHour)
                .verdict();
        assertThat(at.apply("1").buy()).isEqualTo("nothing");
        assertThat(at.apply("1").summary()).contains("idle GPUs cost 166 a month");
        assertThat(at.apply("10").buy()).isEqualTo("nvmeRoce");
    }

    @Test
    void aFullDiskIsNeverLeftFullToSaveMoney() {
        assertThat(Plans.with(
                                "target.requestsPerSecond=1",
                                "baseline.storageCapacity=200GB",
                                "prices.parallelPerTb=300",
                                "prices.gpuHour=1")
                        .verdict()
                        .buy())
                .isEqualTo("parallel");
    }

    @Test
    void aBlockDeviceCuresNothingThatNeedsASharedFolder() {
        StoragePlan plan = Plans.with("baseline.storageCapacity=200GB");

        assertThat(plan.tiers())
                .filteredOn(tier -> tier.shortfalls().isEmpty())
                .extracting(TierPlan::name)
                .containsExactly("parallel", "cloud");
    }

    @Test
    void tuningIsChosenWhereItIsCheapest() {
        assertThat(Plans.with(
                                "baseline.weights=100GB",
                                "baseline.modelSource=100MB/s",
                                "target.loadsPerDay=10",
                                "prices.nvmeRocePerTb=300",
                                "prices.gpuHour=10")
                        .verdict()
                        .buy())
                .isEqualTo("tuned");
    }

    @Test
    void thousandsOfGpusOnOneSmallFileSystemAreNotToldToBuyNothing() {
        String[] large = {"target.gpus=4096", "target.nodes=512", "target.modelParameters=70B", "prices.gpuHour=2.5"};

        assertThat(Plans.with(large).verdict().buy()).isEqualTo("undecided");
        assertThat(Plans.with(large).verdict().summary()).contains("GPU hours a month, worth", "Parallel FS");
    }

    private static StoragePlan promising(String... more) {
        return Plans.with(Stream.concat(PROMISE.stream(), Stream.of(more)).toArray(String[]::new));
    }

    private static TierPlan tier(StoragePlan plan, String name) {
        return plan.tiers().stream()
                .filter(tier -> tier.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static double value(TierPlan tier, String name) {
        return tier.figure(name).orElseThrow().value();
    }
}
