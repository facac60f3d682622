package dev.tadka.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalLauncherTest {

    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @TempDir
    Path folder;

    /** A new one each time, as another JVM would have. */
    Launcher launcher() {
        return new LocalLauncher(folder.resolve("records"));
    }

    @AfterEach
    void stopAll() {
        launcher().list().forEach(process -> process.remove(Duration.ZERO));
    }

    @Test
    void runsACommandAsGivenAndKeepsItsExitCode() throws Exception {
        String script = "printf '%s|%s|' \"$1\" \"$SPICE\"; basename \"$PWD\" >&2; exit 3";
        List<String> command = List.of("sh", "-c", script, "sh", "a 'b' $(c)");
        launcher()
                .start(new Launch(
                        "cook", command, Map.of("SPICE", "hing"), folder.resolve("pot"), folder.resolve("log")));

        Launched found = launcher().find("cook").orElseThrow();

        assertThat(found.awaitExit(PATIENCE)).isTrue();
        assertThat(found.exitCode()).hasValue(3);
        assertThat(found.logTail(5)).isEqualTo("a 'b' $(c)|hing|pot");
    }

    @Test
    void recordsLabelsButNoEnvironment() throws IOException {
        launcher()
                .start(new Launch(
                                "cook",
                                List.of("sleep", "600"),
                                Map.of("KEY", "hunter2"),
                                folder,
                                folder.resolve("log"))
                        .withLabels(Map.of("dish", "dal\n= पनीर")));

        assertThat(launcher().list())
                .singleElement()
                .extracting(Launched::labels)
                .isEqualTo(Map.of("dish", "dal\n= पनीर"));
        assertThat(Files.readString(folder.resolve("records/cook.process"))).doesNotContain("hunter2");
    }

    @Test
    void theCommandLeadsALifeOfItsOwn() throws Exception {
        Launched process = start("cook", "echo $$; exec sleep 600");

        assertThat(pidsPrintedBy(process, 1)).containsExactly(process.pid());
        assertThat(groupOf(process.pid()))
                .isNotEqualTo(groupOf(ProcessHandle.current().pid()));
        assertThat(process.awaitExit(Duration.ZERO)).isFalse();
        assertThat(process.exitCode()).isEmpty();

        ProcessHandle.of(process.pid()).orElseThrow().destroyForcibly();

        assertThat(process.awaitExit(PATIENCE)).isTrue();
        assertThat(process.exitCode()).hasValue(137);
    }

    @Test
    void asksFirstEvenASuspendedProcess() {
        Launched process = start("cook", "trap 'exit 7' TERM; kill -s STOP $$; sleep 600");
        await().atMost(PATIENCE).until(() -> entryOf(process.pid()).suspended());

        process.stop(PATIENCE);

        assertThat(process.exitCode()).hasValue(7);
    }

    @Test
    void killsWhatIgnoresTheRequest() {
        Launched process = start("cook", "trap '' TERM; echo $$; exec sleep 600");
        pidsPrintedBy(process, 1);

        process.stop(Duration.ofMillis(100));

        assertThat(process.exitCode()).hasValue(137);
    }

    @Test
    void stopsChildrenThatLeftTheSessionLostTheirParentOrClearedTheirEnvironment() {
        Launched process = start("cook", """
                alone() { exec perl -MPOSIX -e 'POSIX::setsid(); $| = 1; print "$$\\n"; exec @ARGV' "$@"; }
                (alone sleep 600 &)
                alone env -i sleep 600 &
                (env -i sh -c 'echo $$; exec sleep 600' &)
                wait
                """);
        List<Long> children = pidsPrintedBy(process, 3);

        launcher().find("cook").orElseThrow().stop(PATIENCE);

        assertThat(children).noneMatch(LocalLauncherTest::isAlive);
    }

    @Test
    void sparesALaunchThatTheCommandMade() {
        Launched process = start("cook", "TADKA_LAUNCH_ID=another sh -c 'echo $$; exec sleep 600' & wait");
        long other = pidsPrintedBy(process, 1).getFirst();

        process.stop(PATIENCE);

        assertThat(isAlive(other)).isTrue();
        ProcessHandle.of(other).orElseThrow().destroy();
    }

    @Test
    void startingAgainClearsWhatACrashLeftBehind() throws Exception {
        Launched crashed = start("cook", "sleep 600 & echo $!");
        long leftover = pidsPrintedBy(crashed, 1).getFirst();
        assertThat(crashed.awaitExit(PATIENCE)).isTrue();

        Launched again = start("cook", "exec sleep 600");
        crashed.remove(Duration.ZERO);

        assertThat(isAlive(leftover)).isFalse();
        assertThat(again.logTail(5)).isEmpty();
        assertThat(launcher().find("cook").orElseThrow().isAlive()).isTrue();
    }

    @Test
    void onlyOneOfManyStartersGetsTheName() throws Exception {
        Callable<Launched> start = () -> start("cook", "exec sleep 600");

        try (var starters = Executors.newVirtualThreadPerTaskExecutor()) {
            assertThat(starters.invokeAll(List.of(start, start, start)))
                    .filteredOn(attempt -> attempt.state() == Future.State.FAILED)
                    .hasSize(2)
                    .allMatch(attempt -> attempt.exceptionNow().getMessage().contains("already running"));
        }
    }

    @Test
    void aStrangerWithAReusedPidIsLeftAlone() throws IOException {
        Launched stranger = start("stranger", "exec sleep 600");
        String record = Files.readString(folder.resolve("records/stranger.process"))
                .replace("name=stranger", "name=old")
                .replace("irth=", "irth=earlier")
                .replace("launchId=", "launchId=earlier");
        Files.writeString(folder.resolve("records/old.process"), record);

        Launched old = launcher().find("old").orElseThrow();
        old.stop(Duration.ZERO);

        assertThat(old.isAlive()).isFalse();
        assertThat(old.exitCode()).isEmpty();
        assertThat(stranger.isAlive()).isTrue();
    }

    @Test
    void aZombieIsDead() {
        Launched parent = start("cook", "sleep 600 & echo $!; exec sleep 600");
        long child = pidsPrintedBy(parent, 1).getFirst();

        ProcessHandle.of(child).orElseThrow().destroyForcibly();

        await().atMost(PATIENCE).until(() -> table().identify(child).isEmpty());
    }

    @Test
    void anInterruptedThreadStillRemovesItsProcess() {
        Launched process = start("cook", "exec sleep 600");

        Thread.currentThread().interrupt();
        process.remove(PATIENCE);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(process.isAlive()).isFalse();
        assertThat(launcher().list()).isEmpty();
    }

    @Test
    void refusesAMissingProgramAndABadName() throws IOException {
        Launch missing = new Launch("cook", List.of("no-such-program"), Map.of(), folder, folder.resolve("log"));

        assertThatThrownBy(() -> launcher().start(missing)).hasMessageContaining("there is no program no-such-program");
        assertThatIllegalArgumentException().isThrownBy(() -> start("../cook", "true"));
        Files.writeString(folder.resolve("records/torn.process"), "pid=");
        assertThat(launcher().list()).isEmpty();
    }

    ProcessTable table() {
        return ProcessTable.ofThisMachine();
    }

    private Launched start(String name, String script) {
        return launcher().start(new Launch(name, List.of("sh", "-c", script), Map.of(), folder, folder.resolve("log")));
    }

    private static List<Long> pidsPrintedBy(Launched process, int count) {
        return await().atMost(PATIENCE)
                .until(() -> process.logTail(count).lines().map(Long::valueOf).toList(), pids -> pids.size() == count);
    }

    private static boolean isAlive(long pid) {
        return ProcessTable.ofThisMachine().identify(pid).isPresent();
    }

    private long groupOf(long pid) {
        return entryOf(pid).group();
    }

    private ProcessTable.Entry entryOf(long pid) {
        return table().entries().stream()
                .filter(entry -> entry.pid() == pid)
                .findAny()
                .orElseThrow();
    }
}
