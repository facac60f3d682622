package dev.tadka.launch.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.tadka.launch.Launch;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Launcher;
import dev.tadka.launch.LocalLauncher;
import dev.tadka.testkit.TestHosts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against two real {@code sshd}s, each in a network namespace. */
class SshLauncherTest {

    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String AWKWARD = "a 'b' \"c\" $(touch gone) `d` \\ ; * पनीर\n-e";

    private final TestHosts machines = TestHosts.shared();

    @TempDir
    Path folder;

    @AfterEach
    void stopAll() {
        machines.mendLink();
        on("host-a").list().forEach(launch -> launch.remove(Duration.ZERO));
    }

    @Test
    void everyHostGetsTheWordsAndTheEnvironmentAsGiven() throws Exception {
        String script = "printf '%s|%s|%s' \"$1\" \"$KEY\" \"${SSH_CONNECTION#* * }\" >\"seen-$TADKA_NODE\"; echo done";
        Launch launch = new Launch(
                "cook",
                List.of("sh", "-c", script, "sh", AWKWARD),
                Map.of("KEY", "hunter2" + AWKWARD),
                folder,
                folder.resolve("log"));
        on("host-a", "host-b").start(launch.withLabels(Map.of("dish", "dal")));

        Launched found = on("host-a", "host-b").find("cook").orElseThrow();

        assertThat(found.awaitExit(PATIENCE)).isTrue();
        assertThat(found.exitCode()).hasValue(0);
        assertThat(found.labels()).isEqualTo(Map.of("dish", "dal"));
        assertThat(found.logTail(5).lines()).containsExactlyInAnyOrder("[host-a] done", "[host-b] done");
        assertThat(folder.resolve("seen-0")).hasContent(AWKWARD + "|hunter2" + AWKWARD + "|192.0.2.1 2222");
        assertThat(folder.resolve("seen-1")).hasContent(AWKWARD + "|hunter2" + AWKWARD + "|192.0.2.2 2222");
        assertThat(folder.resolve("records/cook.0.process")).content().doesNotContain("hunter2");
    }

    @Test
    void oneFailureEndsTheLaunchAndAStopEndsAllThatItSpawned() throws Exception {
        Launched launch = start(on("host-a", "host-b"), """
                if [ "$TADKA_NODE" = 1 ]; then until [ -e fail ]; do sleep 0.1; done; exit 3; fi
                (setsid sh -c 'trap "" TERM; echo $$; exec sleep 600' &)
                env -i sh -c 'echo $$; exec sleep 600'
                """);
        List<ProcessHandle> spawned = printedBy(launch, 2);
        assertThat(launch.exitCode()).isEmpty();
        assertThatThrownBy(() -> start(on("host-a"), "true")).hasMessage("cook is already running");

        Files.createFile(folder.resolve("fail"));

        assertThat(launch.awaitExit(PATIENCE)).isTrue();
        assertThat(launch.exitCode()).hasValue(3);
        assertThat(launch.trouble()).isEmpty();
        launch.remove(Duration.ofSeconds(1));
        assertThat(spawned).noneMatch(SshLauncherTest::runs);
        assertThat(local().list()).isEmpty();
    }

    @Test
    void aHostEndsTheCommandWhenItsTetherIsKilled() {
        ProcessHandle command =
                printedBy(start(on("host-b"), "echo $$; exec sleep 600"), 1).getFirst();

        local().list().forEach(tether -> tether.remove(Duration.ZERO));

        await().atMost(PATIENCE).until(() -> !runs(command));
    }

    @Test
    @Tag("long")
    void aCutLinkEndsTheLaunchOnBothSidesAndIsNamed() throws Exception {
        Launcher both = new SshLauncher(local(), ssh(8), Hosts.named(TestHosts.NAMES, null));
        Launched launch = start(both, "echo $$; exec sleep 600");
        List<ProcessHandle> commands = printedBy(launch, 2);

        machines.cutLink();

        assertThat(launch.awaitExit(PATIENCE)).isTrue();
        assertThat(launch.trouble()).contains("The connection to host-b was lost.");
        launch.remove(Duration.ZERO);
        assertThat(commands).noneMatch(SshLauncherTest::runs);
        assertThatThrownBy(() -> start(both, "true")).hasMessageStartingWith("host-b cannot be reached over SSH");
        assertThat(local().list()).isEmpty();
    }

    @Test
    void refusesAHostThatIsNotFitAndStartsNothingOnTheOthers() {
        assertThatThrownBy(() -> start(on("host-a", "stranger"), "touch ran"))
                .hasMessageStartingWith("stranger cannot be reached over SSH: its host key is not known.");
        assertThatThrownBy(() -> start(on("impostor"), "touch ran")).hasMessageContaining("its host key has changed");
        assertThatThrownBy(() -> start(on("-V"), "touch ran")).hasMessageContaining("must be a host name");
        Hosts unmounted =
                Hosts.named(List.of("host-b"), null).withFolders(List.of(folder.resolve("lustre")), List.of());
        assertThatThrownBy(() -> start(new SshLauncher(local(), ssh(60), unmounted), "touch ran"))
                .hasMessageStartingWith("host-b cannot be used: it has no folder " + folder.resolve("lustre"));
        assertThatThrownBy(() -> on("host-b")
                        .start(new Launch("cook", List.of("vllm"), Map.of(), folder, folder.resolve("log"))))
                .hasMessage("host-b cannot be used: there is no program vllm.");
        assertThatIllegalArgumentException().isThrownBy(() -> Hosts.named(TestHosts.NAMES, "--privileged"));

        assertThat(folder.resolve("ran")).doesNotExist();
    }

    /** There is no container engine in a test host, so a script takes down what Docker is asked. */
    @Test
    void aContainerGetsTheFoldersAndTheNamesOfItsVariablesAndIsRemoved() throws Exception {
        Path data = Files.createDirectory(folder.resolve("a,\"b\""));
        machines.install(
                "host-a", "docker", "printf '%%s\\n' \"$@\" \"KEY is $KEY\" >'%s'/\"docker-$1\"".formatted(folder));
        Hosts hosts = Hosts.named(List.of("host-a"), "nvidia/pytorch:25.11-py3")
                .withFolders(List.of(data, folder), List.of(folder.resolve("absent")));

        Launched launch = new SshLauncher(local(), ssh(60), hosts)
                .start(new Launch(
                        "cook", List.of("python3", "a b"), Map.of("KEY", "hunter2"), folder, folder.resolve("log")));

        assertThat(launch.awaitExit(PATIENCE)).isTrue();
        List<String> words = Files.readAllLines(folder.resolve("docker-run"));
        assertThat(words)
                .containsSequence("--entrypoint", "sh", "nvidia/pytorch:25.11-py3", "-c")
                .anyMatch(word -> word.contains("/opt/nvidia/nvidia_entrypoint.sh"))
                .endsWith("sh", "python3", "a b", "KEY is hunter2")
                .containsSequence("--env", "KEY")
                .containsSequence("--user", "1000:1000")
                .containsSequence("--ulimit", "memlock=-1")
                .contains("type=bind,\"source=%1$s/a,\"\"b\"\"\",\"target=%1$s/a,\"\"b\"\"\"".formatted(folder))
                .containsOnlyOnce("type=bind,\"source=%1$s\",\"target=%1$s\"".formatted(folder))
                .noneMatch(word -> word.contains("absent"));
        assertThat(folder.resolve("docker-rm")).content().contains(words.get(words.indexOf("--name") + 1));
    }

    private Launcher local() {
        return new LocalLauncher(folder.resolve("records"));
    }

    private Ssh ssh(int leaseSeconds) {
        return Ssh.configured(Map.of("TADKA_SSH", machines.ssh(), "TADKA_SSH_LEASE_SECONDS", "" + leaseSeconds)::get);
    }

    private Launcher on(String... hosts) {
        return new SshLauncher(local(), ssh(60), Hosts.named(List.of(hosts), null));
    }

    private Launched start(Launcher launcher, String script) {
        return launcher.start(new Launch("cook", List.of("sh", "-c", script), Map.of(), folder, folder.resolve("log")));
    }

    private static List<ProcessHandle> printedBy(Launched launch, int count) {
        return await()
                .atMost(PATIENCE)
                .until(() -> launch.logTail(count).lines().toList(), lines -> lines.size() == count)
                .stream()
                .map(line -> ProcessHandle.of(Long.parseLong(line.replaceAll("\\D", "")))
                        .orElseThrow())
                .toList();
    }

    /** A zombie has no command. */
    private static boolean runs(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }
}
