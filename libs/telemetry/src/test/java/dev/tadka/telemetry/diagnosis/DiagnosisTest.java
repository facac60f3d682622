package dev.tadka.telemetry.diagnosis;

import static dev.tadka.telemetry.diagnosis.Signal.BUSIEST_THREAD;
import static dev.tadka.telemetry.diagnosis.Signal.CEILING_USED;
import static dev.tadka.telemetry.diagnosis.Signal.CORES;
import static dev.tadka.telemetry.diagnosis.Signal.CORES_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.CORES_QUEUED;
import static dev.tadka.telemetry.diagnosis.Signal.DISK_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.DRIVEN;
import static dev.tadka.telemetry.diagnosis.Signal.FABRIC_LOSS;
import static dev.tadka.telemetry.diagnosis.Signal.GPU_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.IN_FLIGHT;
import static dev.tadka.telemetry.diagnosis.Signal.KV_CACHE;
import static dev.tadka.telemetry.diagnosis.Signal.LINK_USED;
import static dev.tadka.telemetry.diagnosis.Signal.MEMORY_BANDWIDTH;
import static dev.tadka.telemetry.diagnosis.Signal.MEMORY_PRESSURE;
import static dev.tadka.telemetry.diagnosis.Signal.MORE_WRITERS;
import static dev.tadka.telemetry.diagnosis.Signal.OWN_TRAFFIC;
import static dev.tadka.telemetry.diagnosis.Signal.PASSES;
import static dev.tadka.telemetry.diagnosis.Signal.READ_RATE;
import static dev.tadka.telemetry.diagnosis.Signal.REMOTE_TRAFFIC;
import static dev.tadka.telemetry.diagnosis.Signal.REQUESTS;
import static dev.tadka.telemetry.diagnosis.Signal.REQUEST_SIZE;
import static dev.tadka.telemetry.diagnosis.Signal.STORAGE_WAIT;
import static dev.tadka.telemetry.diagnosis.Signal.WARM_OVER_COLD;
import static dev.tadka.telemetry.diagnosis.Signal.WEIGHTS;
import static dev.tadka.telemetry.diagnosis.Signal.WRITE_RATE;
import static dev.tadka.telemetry.diagnosis.Signal.ZFS_DIRTY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.RuledOut;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosisTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # seconds, cores, busy, busiest, queued, storage wait, backend
            10,   2,  1.95, 0.99, 0,   0,   false, COMPUTE
            10,   20, 1.04, 0.98, 0,   0.1, false, SINGLE_CORE
            10,   2,  1.38, 0.59, 0.2, 0,   false, SINGLE_CORE
            10,   20, 1.0,  0.26, 0,   0,   false, SINGLE_CORE
            10,   2,  0.5,  0.5,  0.5, 0,   false, COMPUTE
            10,   2,  0.05, 0.04, 0,   0.9, false, IO_LATENCY
            10,   2,  0.02, 0.01, 0,   0,   true,  BACKEND
            10,   2,  0.02, 0.01, 0,   0,   false, WAITING
            10,   2,  0.5,  0.4,  0,   0.1, false, INCONCLUSIVE
            0.02, 2,  2,    1,    0,   0,   false, INCONCLUSIVE
            """)
    void namesTheLimit(
            double seconds,
            int cores,
            double busy,
            double busiest,
            double queued,
            double waited,
            boolean backend,
            Bottleneck expected) {
        Signals signals =
                machine(cores, busy, busiest).set(CORES_QUEUED, queued).set(STORAGE_WAIT, waited);

        assertThat(new Diagnosis(seconds, signals, backend).verdict().bottleneck())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # in flight, request size, requests a second
            1,   1048576, 900,    IO_LATENCY
            8,   4096,    100000, IO_LATENCY
            16,  1048576, 2000,   STORAGE
            32,  4096,    3000,   STORAGE
            """)
    void withoutACeilingOnlyAQueueInTheDriveMeansStorage(
            double inFlight, double size, double requests, Bottleneck expected) {
        assertThat(limit(blocked()
                        .set(DISK_BUSY, 1)
                        .set(IN_FLIGHT, inFlight)
                        .set(REQUEST_SIZE, size)
                        .set(REQUESTS, requests)))
                .isEqualTo(expected);
    }

    @Test
    void someoneElsesLoadOnTheDriveIsNotASleepersLimit() {
        Signals signals = machine(2, 0, 0)
                .set(STORAGE_WAIT, 0)
                .set(OWN_TRAFFIC, 0)
                .set(READ_RATE, 0)
                .set(WRITE_RATE, 2e9)
                .set(CEILING_USED, 1)
                .set(IN_FLIGHT, 30)
                .set(MEMORY_PRESSURE, 0.9)
                .set(GPU_BUSY, 1)
                .set(LINK_USED, 1);

        assertThat(limit(signals)).isEqualTo(Bottleneck.WAITING);
    }

    @Test
    void aBurstOfWriteBackBehindBusyWorkIsNoWaitButAsynchronousIoIs() {
        Function<Double, Signals> writing = busy -> machine(2, busy, busy)
                .set(STORAGE_WAIT, 0.06)
                .set(DRIVEN, 0.9)
                .set(OWN_TRAFFIC, 3e8)
                .set(READ_RATE, 0)
                .set(WRITE_RATE, 3e8)
                .set(IN_FLIGHT, 8)
                .set(REQUEST_SIZE, 1 << 20);

        assertThat(limit(writing.apply(0.6))).isEqualTo(Bottleneck.INCONCLUSIVE);
        assertThat(limit(writing.apply(0.1))).isEqualTo(Bottleneck.STORAGE);
    }

    @Test
    void theDrivesOwnQueueBacksUpFewReadingsOfAWaitingThread() {
        assertThat(limit(machine(2, 0.3, 0.3)
                        .set(STORAGE_WAIT, 0.28)
                        .set(DRIVEN, 1)
                        .set(IN_FLIGHT, 0.78)))
                .isEqualTo(Bottleneck.IO_LATENCY);
    }

    @Test
    void thrashingIsNotBlamedOnTheDriveThatItFills() {
        assertThat(limit(blocked().set(CEILING_USED, 1).set(MEMORY_PRESSURE, 0.6)))
                .isEqualTo(Bottleneck.MEMORY_CAPACITY);
    }

    @Test
    void aLossyFabricComesBeforeTheStorageBehindIt() {
        assertThat(limit(blocked().set(FABRIC_LOSS, 400))).isEqualTo(Bottleneck.NETWORK);
    }

    @Test
    void anIdlePoolAcquitsNoOtherDriveAndOneThatNeverStopsSyncingIsFull() {
        Supplier<Signals> writing =
                () -> blocked().set(READ_RATE, 0).set(WRITE_RATE, 2e9).set(ZFS_DIRTY, 0.01);

        assertThat(limit(writing.get()
                        .set(CEILING_USED, 1)
                        .set(Signal.ZFS_WRITTEN, 1e4)
                        .set(Signal.ZFS_DUTY, 0)))
                .isEqualTo(Bottleneck.STORAGE);
        assertThat(limit(writing.get().set(Signal.ZFS_WRITTEN, 2e9).set(Signal.ZFS_DUTY, 0.97)))
                .isEqualTo(Bottleneck.STORAGE);
    }

    @Test
    void requestsInFlightAcrossAFabricAreNoQueue() {
        assertThat(limit(blocked()
                        .set(IN_FLIGHT, 4)
                        .set(REQUEST_SIZE, 1 << 20)
                        .set(Circumstance.DRIVE_TRANSPORT, "rdma")))
                .isEqualTo(Bottleneck.IO_LATENCY);
    }

    @Test
    void aBusyGpuIsComputeOnlyWhenNothingShowsThatItWaits() {
        Supplier<Signals> busy = () -> machine(20, 1, 1).set(GPU_BUSY, 1);

        assertThat(limit(busy.get().set(Signal.GPU_POWER, 0.9))).isEqualTo(Bottleneck.COMPUTE);
        assertThat(limit(busy.get().set(FABRIC_LOSS, 400))).isEqualTo(Bottleneck.NETWORK);
        assertThat(limit(busy.get().set(Signal.DATA_WAIT, 0.5).set(STORAGE_WAIT, 0.2)))
                .isEqualTo(Bottleneck.IO_LATENCY);
        assertThat(limit(busy.get().set(Signal.GPU_POWER, 0.2))).isEqualTo(Bottleneck.INCONCLUSIVE);
        assertThat(limit(machine(20, 1, 1).set(Circumstance.UNREAD_GPU, "no nvidia-smi")))
                .isEqualTo(Bottleneck.INCONCLUSIVE);
    }

    @Test
    void aGpusDecodingIsNeverSetAgainstTheMachinesMemoryOrAnImpossibleWall() {
        Supplier<Signals> decoding =
                () -> machine(20, 1, 1).set(GPU_BUSY, 1).set(PASSES, 5).set(WEIGHTS, 16e9);

        assertThat(limit(decoding.get().set(MEMORY_BANDWIDTH, 90e9))).isEqualTo(Bottleneck.INCONCLUSIVE);
        assertThat(limit(decoding.get().set(Signal.GPU_BANDWIDTH, 20e9))).isEqualTo(Bottleneck.INCONCLUSIVE);
        assertThat(limit(decoding.get().set(Signal.GPU_BANDWIDTH, 3350e9))).isEqualTo(Bottleneck.COMPUTE);
    }

    @Test
    void aQuotaComesBeforeTheQueueThatItCausesButNotForASleeper() {
        Function<Double, Signals> limited = busy -> machine(8, busy, busy)
                .set(CORES_QUEUED, busy)
                .set(Signal.CPU_LIMIT, 0.5)
                .set(Signal.CPU_THROTTLED, 1)
                .set(STORAGE_WAIT, 0);

        assertThat(limit(limited.apply(0.5))).isEqualTo(Bottleneck.THROTTLED);
        assertThat(limit(limited.apply(0.0))).isEqualTo(Bottleneck.WAITING);
    }

    @Test
    void aCrowdedMachineIsContendedAndNamesTheProcessButOnesOwnThreadsAreNoCrowd() {
        Signals crowded = machine(2, 0.09, 0.09)
                .set(CORES_QUEUED, 0.8)
                .set(STORAGE_WAIT, 0.1)
                .set(Signal.OTHERS_BUSY, 1.9)
                .set(Circumstance.CPU_NEIGHBOUR, "stress (pid 7)");

        assertThat(new Diagnosis(10, crowded, false).verdict()).satisfies(verdict -> {
            assertThat(verdict.bottleneck()).isEqualTo(Bottleneck.CONTENDED);
            assertThat(verdict.reason()).contains("stress (pid 7)");
        });
        assertThat(limit(machine(2, 1.9, 0.3).set(CORES_QUEUED, 6).set(Signal.OTHERS_BUSY, 0.1)))
                .isEqualTo(Bottleneck.COMPUTE);
    }

    @Test
    void aBadSettingComesBeforeAnyPurchaseWhereItIsOfTheStorageInUse() {
        Supplier<Signals> full = () -> blocked()
                .set(MORE_WRITERS, 1)
                .set(Circumstance.BAD_LUSTRE_SETTINGS, "pan-OST0000 has primarycache=all");

        assertThat(new Diagnosis(10, full.get().set(Circumstance.ON_LUSTRE, "Lustre"), false)
                        .verdict()
                        .advice())
                .startsWith("Before buying anything, change a setting: pan-OST0000 has primarycache=all.");
        assertThat(new Diagnosis(10, full.get(), false).verdict().advice()).doesNotContain("primarycache");
    }

    @Property(seed = "7", tries = 300)
    void diskBusyChangesNoVerdict(
            @ForAll @DoubleRange(max = 2) double busy,
            @ForAll @DoubleRange(max = 1) double waited,
            @ForAll @DoubleRange(max = 1) double util) {
        Bottleneck without = limit(machine(2, busy, busy / 2).set(STORAGE_WAIT, waited));

        assertThat(limit(machine(2, busy, busy / 2).set(STORAGE_WAIT, waited).set(DISK_BUSY, util)))
                .isEqualTo(without)
                .isNotEqualTo(Bottleneck.STORAGE);
    }

    /** The figures published for a build on two DGX Sparks. Where it gives none, a comment says what stands in. */
    @Nested
    class PublishedBuild {
        @Test
        void ingestIsTheCleaningLogic() {
            // One script for each pass, of under a second.
            Diagnosis pass = new Diagnosis(0.8, machine(20, 1, 1).set(STORAGE_WAIT, 12.8e6 / 1.35e9 / 0.8), false);

            assertThat(pass.verdict().bottleneck()).isEqualTo(Bottleneck.SINGLE_CORE);
            assertThat(pass.ruledOut()).extracting(RuledOut::bottleneck).contains(Bottleneck.STORAGE);
        }

        @Test
        void generationIsAtTheMemoryWall() {
            // A batch of 32 at 0.6 requests a second, taking a short answer of 200 tokens. The GPU looks busy as well.
            assertThat(limit(machine(20, 1, 1)
                            .set(GPU_BUSY, 0.96)
                            .set(PASSES, 0.6 * 200 / 32)
                            .set(WEIGHTS, 65.5e9)
                            .set(Signal.GPU_BANDWIDTH, 273e9)))
                    .isEqualTo(Bottleneck.MEMORY_BANDWIDTH);
        }

        @Test
        void loraIsCompute() {
            // The GPU is taken to have worked whenever it was not saving.
            double saving = 12.0 / (70 * 60);

            assertThat(limit(machine(20, 1, 1).set(GPU_BUSY, 1 - saving).set(STORAGE_WAIT, saving)))
                    .isEqualTo(Bottleneck.COMPUTE);
        }

        @Test
        void aFullSaveLacksWritersThoughItsThreadsAreBlocked() {
            Supplier<Signals> save = () -> machine(20, 0.3, 0.3)
                    .set(STORAGE_WAIT, 0.8)
                    .set(READ_RATE, 0)
                    .set(WRITE_RATE, 0.78e9)
                    .set(REMOTE_TRAFFIC, 0.78e9)
                    .set(Circumstance.ON_LUSTRE, "Lustre")
                    .set(Signal.ZFS_WRITTEN, 0.8e9)
                    .set(Signal.ZFS_DUTY, 0.3)
                    .set(DISK_BUSY, 0.55);

            assertThat(new Diagnosis(59, save.get().set(MORE_WRITERS, 1.32 / 0.78), false).verdict())
                    .satisfies(verdict -> assertThat(verdict.bottleneck()).isEqualTo(Bottleneck.IO_LATENCY))
                    .satisfies(verdict -> assertThat(verdict.advice()).contains("Add writers"));
            assertThat(new Diagnosis(59, save.get().set(ZFS_DIRTY, 0.03), false)
                            .verdict()
                            .reason())
                    .contains("ZFS held 3%");
            assertThat(limit(save.get().set(ZFS_DIRTY, 0.9))).isEqualTo(Bottleneck.STORAGE);
            assertThat(limit(save.get().set(MORE_WRITERS, 1.02))).isEqualTo(Bottleneck.STORAGE);
        }

        @Test
        void evaluationIsShortOfNeitherStorageNorKvCache() {
            Diagnosis replay = new Diagnosis(
                    600, machine(20, 0.1, 0.1).set(KV_CACHE, 0.055).set(STORAGE_WAIT, 4e3 / 1.35e9), true);

            assertThat(replay.verdict().namesAResource()).isFalse();
            assertThat(replay.ruledOut())
                    .extracting(RuledOut::bottleneck)
                    .contains(Bottleneck.STORAGE, Bottleneck.MEMORY_CAPACITY);
        }

        @Test
        void theDefaultLoaderIsOneThread() {
            Diagnosis load = new Diagnosis(
                    106, machine(20, 1, 1).set(CEILING_USED, 0.15 / 10).set(WARM_OVER_COLD, 1), false);

            assertThat(load.verdict().bottleneck()).isEqualTo(Bottleneck.SINGLE_CORE);
            assertThat(load.ruledOut()).extracting(RuledOut::reason).anyMatch(reason -> reason.contains("page cache"));
        }

        @Test
        void theStreamingLoaderAtItsPeakIsStorage() {
            assertThat(limit(new Signals()
                            .set(READ_RATE, 9.2e9)
                            .set(WRITE_RATE, 0)
                            .set(OWN_TRAFFIC, 9.2e9)
                            .set(CEILING_USED, 9.2 / 10)))
                    .isEqualTo(Bottleneck.STORAGE);
        }
    }

    private static Signals blocked() {
        return machine(8, 0.2, 0.1).set(STORAGE_WAIT, 0.9);
    }

    private static Signals machine(int cores, double busy, double busiest) {
        return new Signals()
                .set(CORES, cores)
                .set(CORES_BUSY, busy)
                .set(BUSIEST_THREAD, busiest)
                .set(CORES_QUEUED, 0);
    }

    private static Bottleneck limit(Signals signals) {
        return new Diagnosis(10, signals, false).verdict().bottleneck();
    }
}
