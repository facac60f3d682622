package dev.tadka.engines.reloads;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.launch.ssh.Ssh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On a made-up machine of 120 GiB whose GPU shares that memory. */
class ReloadsTest {

    private static final Optional<String> HERE = Optional.empty();

    @TempDir
    Path folder;

    @Test
    void cachesAndOtherProgramsThatGrowAreNoLeak() throws IOException {
        machine("first", 100, 5, 5, 4);
        load(true);
        machine("first", 10, 60, 20, 24);

        assertThat(reloads().afterLastStop(HERE)).isEmpty();
    }

    @Test
    void whatEachStopKeepsAddsUpAndIsSaidBeforeTheNextLoad() throws IOException {
        machine("first", 100, 5, 5, 0);
        load(true);
        machine("first", 99.25, 5, 5, 0);
        assertThat(reloads().afterLastStop(HERE)).isEmpty();

        machine("first", 80, 5, 5, 0); // Someone else's use of the GPU between two loads is not ours.
        load(true);
        machine("first", 20, 5, 5, 0);
        load(false);
        machine("first", 79.25, 5, 5, 0);

        String warning = reloads().afterLastStop(HERE).orElseThrow();
        assertThat(warning).contains("have not given back 1.5 GiB on this machine");
        assertThat(load(true)).containsExactly(warning);
        assertThat(reloads().all().getFirst().loads()).isEqualTo(4);
    }

    @Test
    void aRebootWipesTheRecord() throws IOException {
        machine("first", 100, 5, 5, 0);
        load(true);
        machine("first", 50, 5, 5, 0);
        assertThat(reloads().afterLastStop(HERE)).isPresent();

        machine("second", 100, 5, 5, 0);

        assertThat(load(true)).isEmpty();
        assertThat(reloads().all().getFirst().loads()).isEqualTo(1);
    }

    @Test
    void aMachineWithoutProcIsOnlyCounted() {
        assertThat(load(true)).isEmpty();
        assertThat(reloads().afterLastStop(HERE)).isEmpty();
        assertThat(reloads().all().getFirst().loads()).isEqualTo(1);
    }

    @Test
    void manyLoadsAreAWarningOnlyWhereThereIsAGpu() {
        assertThat(new HostRecord("spark", "b", true, 11, null, 0).warnings()).isEmpty();
        assertThat(new HostRecord("laptop", "b", false, 99, null, 0).warnings()).isEmpty();
        assertThat(new HostRecord("spark", "b", true, 12, null, 0).warnings())
                .singleElement()
                .asString()
                .contains("spark has loaded a model 12 times");
    }

    private List<String> load(boolean hasNoEngine) {
        Reloads.Load load = reloads().before(HERE, hasNoEngine);
        reloads().count(load);
        return load.warnings();
    }

    /** A new one each time, as after a restart of the console. */
    private Reloads reloads() {
        return new Reloads(folder, new MemoryGauge(Ssh.configured(_ -> null), folder.resolve("proc")));
    }

    private void machine(String boot, double freeGib, long cachedGib, long heapsGib, long zfsGib) throws IOException {
        write("sys/kernel/random/boot_id", boot + "\n");
        write("spl/kstat/zfs/arcstats", "name type data\nsize 4 " + (zfsGib << 30) + "\n");
        write(
                "meminfo",
                "MemTotal: %d kB\nMemFree:   %d kB\nCached: %d kB\nActive(anon): 7 kB\nAnonPages: %d kB\n"
                        .formatted(120L << 20, Math.round(freeGib * (1 << 20)), cachedGib << 20, heapsGib << 20));
    }

    private void write(String name, String text) throws IOException {
        Path file = folder.resolve("proc").resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
