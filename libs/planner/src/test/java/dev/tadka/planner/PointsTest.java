package dev.tadka.planner;

import static dev.tadka.planner.Plans.assertFigure;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each point on round numbers, with the sums in the comments. */
class PointsTest {
    /** A save takes 100 s and a restore 50 s; some node fails every 2,000,000 s. */
    private static final String[] CLUSTER = {
        "target.nodes=10",
        "target.gpus=20",
        "target.failuresPerNodeYear=1.5768",
        "target.modelParameters=10B",
        "baseline.fullSavePerParameter=10",
        "baseline.storageWrite=1GB/s",
        "baseline.storageRead=2GB/s",
        "baseline.snapshotRate=5GB/s",
        "baseline.driveRating=10PB"
    };

    @Test
    void ingestIsAProblemOnlyWhenTheCoresOutrunStorageAndTheWindowIsMissed() {
        String[] site = {
            "baseline.storageRead=3GB/s",
            "baseline.storageWrite=1.5GB/s",
            "baseline.cleaningRate=10MB/s",
            "target.ingestWindow=1h",
            "target.corpusBytes=2TB"
        };
        // Reading and writing 1 GB takes 1/3 + 2/3 s. Three passes over 2 TB: 6,000 s. An hour moves 1.2 TB.
        Point ingest = plan(site, "baseline.ingestCores=200").point("ingest");
        assertFigure(ingest, "ingestStorageTime", 6000);
        assertFigure(ingest, "ingestCleaningTime", 3000);
        assertFigure(ingest, "flipCorpus", 1.2e12);
        assertThat(ingest.figure("flipCores").value()).isEqualTo(100);
        assertThat(ingest.standing()).isEqualTo(PointStatus.PROBLEM);
        assertThat(plan(site, "baseline.ingestCores=200", "target.corpusBytes=1TB")
                        .point("ingest")
                        .standing())
                .isEqualTo(PointStatus.TOLERABLE);
        Point fewCores = plan(site, "baseline.ingestCores=50").point("ingest");
        assertThat(fewCores.standing()).isEqualTo(PointStatus.CLEAR);
        assertThat(fewCores.finding()).contains("add cores first");
    }

    @Test
    void theCheckpointIntervalIsYoungs() {
        Point saves = plan(CLUSTER).point("checkpoints");
        // sqrt(2 * 100 * 2e6) = 20,000; 100 / 20,000 + (10,000 + 50) / 2e6; times 20 GPUs and 730 hours.
        assertFigure(saves, "syncInterval", 20_000);
        assertFigure(saves, "syncLoss", 0.010025);
        assertFigure(saves, "syncLostHours", 146.4);
        // The copy takes 1 s: sqrt(2 * 2e6) = 2,000; 1 / 2,000 + (1,000 + 100 + 50) / 2e6.
        assertFigure(saves, "asyncInterval", 2000);
        assertFigure(saves, "asyncLoss", 0.001075);
        assertFigure(saves, "checkpointLoss", 0.000075);
    }

    @Test
    void aFixedIntervalThatHurtsIsCuredByAsynchronousSavesIfMemoryAllows() {
        StoragePlan plan = plan(CLUSTER, "target.checkpointEvery=1000");
        // 100 / 1,000 + (500 + 50) / 2e6.
        assertFigure(plan.point("checkpoints"), "syncLoss", 0.100275);
        assertThat(plan.point("checkpoints").finding()).endsWith("The plan saves asynchronously, every 16.7 min.");
        assertThat(plan.point("checkpoints").standing()).isEqualTo(PointStatus.TOLERABLE);

        Point cramped = plan(CLUSTER, "target.checkpointEvery=1000", "baseline.nodeMemory=16GB")
                .point("checkpoints");
        assertThat(cramped.standing()).isEqualTo(PointStatus.PROBLEM);
        assertThat(cramped.finding()).contains("10 GB on each node");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1h"})
    void synchronousSavesCrossTheToleranceExactlyAtTheFlip(String interval) {
        String every = "target.checkpointEvery=" + interval;
        long flip = (long) plan(CLUSTER, every).point("checkpoints").flip().value();
        Function<Long, Double> loss = nodes -> plan(CLUSTER, every, "target.gpus=", "target.nodes=" + nodes)
                .point("checkpoints")
                .figure("syncLoss")
                .value();

        assertThat(loss.apply(flip - 1)).isLessThan(0.05);
        assertThat(loss.apply(flip)).isGreaterThanOrEqualTo(0.05);
    }

    @Test
    void aSlowSourceWastesGpuTimeInProportionToTheLoads() {
        // 100 GB takes 1,000 s where the loader needs 20; 980 s, 10 times a day.
        Point load = Plans.with(
                        "baseline.weights=100GB",
                        "baseline.loaderRate=5GB/s",
                        "baseline.modelSource=100MB/s",
                        "target.loadsPerDay=10",
                        "target.newModelsPerDay=0")
                .point("modelLoad");
        assertFigure(load, "loadLoss", 0.1134);
        assertThat(load.standing()).isEqualTo(PointStatus.PROBLEM);
    }

    @Test
    void spilledCacheIsReadBackOnlyWhereThatBeatsComputingIt() {
        String[] server = {
            "target.gpus=2", "target.modelParameters=10B", "baseline.weights=20GB", "baseline.gpuMemory=70GB",
                    "baseline.kvPerToken=100KB",
            "baseline.gpuFlops=100T", "target.contextTokens=1000", "target.prefixLife=2000",
                    "target.requestsPerSecond=10", "baseline.prefixReuse=80%"
        };
        // 100 GB hold 1M tokens, and the 4M new ones are wanted. 10 * 0.8 * 0.75 = 6 prompts a second, of 100 MB or 0.2
        // s each.
        Point fast = plan(server).point("kvCache");
        assertFigure(fast, "cacheTokens", 1e6);
        assertFigure(fast, "spillBytes", 300e9);
        assertFigure(fast, "flipRequests", 2.5);
        assertFigure(fast, "breakEvenRead", 500e6);
        assertFigure(fast, "reloadTime", 0.01);
        assertThat(fast.standing()).isEqualTo(PointStatus.TOLERABLE);

        Point slow = plan(server, "baseline.driveRead=400MB/s").point("kvCache");
        assertFigure(slow, "cacheLoss", 0.6);
        assertThat(slow.standing()).isEqualTo(PointStatus.PROBLEM);
        assertFigure(plan(server, "baseline.spillRoom=150GB").point("kvCache"), "cacheLoss", 0.3);
    }

    @Test
    void aModelThatDoesNotFitIsNotBlamedOnStorage() {
        Point cache = Plans.with("target.modelParameters=405B").point("kvCache");
        assertThat(cache.standing()).isEqualTo(PointStatus.BLOCKED);
        assertThat(Plans.with("target.modelParameters=405B").verdict().summary())
                .contains("Add GPUs", "The largest part is checkpoints")
                .doesNotContainIgnoringCase("audit");
    }

    @Test
    void theAuditLogRunsOutOfRoomLongBeforeBandwidth() {
        Point audit = Plans.with("target.requestsPerSecond=100", "target.retentionDays=100", "baseline.auditRecord=5KB")
                .point("retention");
        // 500 KB/s for 8.64M s, into 20 GiB.
        assertFigure(audit, "auditBytes", 4.32e12);
        assertFigure(audit, "flipAudited", 0.4971);
        assertThat(Plans.with("target.requestsPerSecond=3").verdict().buy()).isEqualTo("databaseVolume");
        assertThat(audit.standing()).isEqualTo(PointStatus.PROBLEM);
    }

    @Test
    void wearFollowsSmart() {
        // 512 TB used up 80%, so 128 TB are left. That took 1,000 days; the saves add 100 GB * 43.2 / 10 nodes.
        StoragePlan plan = plan(
                CLUSTER,
                "target.requestsPerSecond=0",
                "baseline.driveUnitsWritten=1B",
                "baseline.drivePercentUsed=80",
                "baseline.drivePowerOnHours=24000");
        Point wear = plan.point("driveWear");
        assertFigure(wear, "enduranceLeft", 128e12);
        assertFigure(wear, "dailyWrites", 944e9);
        assertFigure(wear, "driveYears", 0.3715);
        assertThat(plan.verdict().buy()).isEqualTo("drives");
    }

    @Test
    void aDriveThatHasUsedAllItsEnduranceIsWornOutWhateverElseItsLogLacks() {
        assertThat(Plans.with("baseline.drivePercentUsed=100").verdict()).satisfies(verdict -> {
            assertThat(verdict.buy()).isEqualTo("drives");
            assertThat(verdict.summary()).contains("worn out");
        });
    }

    @Test
    void gpusThatWaitForDataNeedWhatTheyReadOverTheTimeThatTheyWork() {
        String[] images = {"target.gpus=8", "target.nodes=1", "target.trainingRead=375MB/s", "target.gpuIdleForData=25%"
        };

        // One client's 3 GB/s among 8, against 500 MB/s each.
        assertFigure(plan(images).point("trainingData"), "neededPerGpu", 500e6);
        assertFigure(plan(images).point("trainingData"), "dataLoss", 0.25);
        assertThat(plan(images, "baseline.clientRead=9GB/s")
                        .point("trainingData")
                        .finding())
                .contains("wait for the loader");
    }

    @Test
    void aKindOfGpuBringsItsFiguresAndItsNodesAndTheAssumptionIsSaid() {
        StoragePlan plan = Plans.with("target.gpus=64", "target.gpu=H100");

        assertThat(plan.notes()).singleElement().asString().startsWith("8 nodes are assumed, of 8 GPUs each");
        assertThat(plan.point("kvCache").inputs())
                .extracting(Quantity::name, Quantity::value)
                .contains(tuple("gpuMemory", 72e9));
        assertThat(Plans.with("target.gpus=64").notes()).anyMatch(note -> note.startsWith("64 nodes are assumed"));
    }

    @Test
    void eachFigureSaysWhetherItRestsOnMeasurements() {
        Baseline run = new Baseline("a run", TrainingMethod.LORA)
                .set("baseline.storageRead", 2e9, Basis.MEASURED)
                .set("baseline.storageWrite", 2e9, Basis.MEASURED)
                .set("baseline.cleaningRate", 0, Basis.MEASURED);
        Point ingest =
                StoragePlan.of(run, Plans.request("target.corpusBytes=1TB")).point("ingest");

        assertThat(ingest.figure("passRate").basis()).isEqualTo(Basis.DERIVED);
        assertThat(ingest.figure("ingestStorageTime").basis()).isEqualTo(Basis.PROJECTED);
        assertThat(ingest.inputs())
                .extracting(Quantity::name, Quantity::basis)
                .contains(
                        tuple("storageRead", Basis.MEASURED),
                        tuple("corpusBytes", Basis.GIVEN),
                        tuple("cleaningRate", Basis.PRESET),
                        tuple("ingestWindow", Basis.ASSUMED));
    }

    private static StoragePlan plan(String[] base, String... more) {
        return Plans.with(Stream.concat(Stream.of(base), Stream.of(more)).toArray(String[]::new));
    }
}
