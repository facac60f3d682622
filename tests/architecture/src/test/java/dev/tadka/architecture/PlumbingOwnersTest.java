package dev.tadka.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each piece of plumbing has one owner. Whatever else may touch it is named here, under its reason. */
class PlumbingOwnersTest {

    @Test
    void timeComesFromAClock() {
        onlyIn(
                "java\\.lang\\.System\\.currentTimeMillis.*|java\\.time\\.\\w+\\.now\\((java\\.time\\.ZoneId)?\\)",
                // They stamp folders, and compare with the stamps that the file system sets by the machine's time.
                "contract.artifacts.ArtifactStore",
                "cookbook.search.IndexCache");
    }

    @Test
    void clocksAreMadeWhereAProgramStarts() {
        onlyIn(
                "java\\.time\\.(Clock|InstantSource)\\.system.*",
                // The services, the command line and the benchmarks.
                "platform.PlatformAutoConfiguration",
                "cli.install.ChosenInstall",
                "cli.install.Home",
                "bench",
                // It counts from the launcher script's reading of the machine's time, before any home is open.
                "cli.terminal.Terminal",
                // They time real processes and disks. Each takes a clock from its tests.
                "launch.LocalLauncher",
                "telemetry.measuring.Phase",
                "telemetry.calibration.FolderCeiling");
    }

    @Test
    void digestsAreMadeInOnePlace() {
        onlyIn("java\\.security\\.MessageDigest\\.getInstance.*", "system");
    }

    @Test
    void atomicRenamesAreMadeInOnePlace() {
        onlyIn("java\\.nio\\.file\\.StandardCopyOption\\.ATOMIC_MOVE|java\\.io\\.File\\.renameTo.*", "system");
    }

    @Test
    void programsAreStartedByTheLibrariesThatEndThem() {
        onlyIn(
                "java\\.lang\\.(ProcessBuilder\\.start|Runtime\\.exec).*",
                "system",
                "launch",
                // Their programs write to the user's terminal for as long as the user likes.
                "cli.profile.ProfileCommand",
                "cli.install.LogsCommand",
                // It is timed, and must not be slowed by the reading of what it prints.
                "cli.flip.FolderCommand",
                // They read a JSON result from standard output, apart from what the program says on standard error.
                "inference.local.ModelWorker",
                "bench.DisposableInstall",
                // They end their programs when a benchmark is interrupted.
                "bench.Programs",
                "bench.ServiceProcess");
    }

    @Test
    void circuitBreakersBelongToTheServerPool() {
        onlyIn("io\\.github\\.resilience4j\\.circuitbreaker\\..*", "inference");
    }

    @Test
    void httpGoesThroughTheTwoClients() {
        onlyIn(
                "java\\.net\\.http\\.HttpClient\\.(new|send).*",
                "contract.http",
                "inference",
                // It fetches from public libraries, at the pace that they ask for.
                "ingest.fetch",
                // It speaks MLflow's API to a server that the user names, which must never be sent the token.
                "train.tracking.MlflowRun",
                // It reads agents, and the contract depends on it.
                "telemetry.agent.RemoteNode",
                // It passes requests and answers through as bytes.
                "console.relay.ServiceRelay",
                // It measures an engine by routes that the product never calls.
                "bench.engine.Engine");
    }

    /** @param places packages or classes, named without {@code dev.tadka} */
    private static void onlyIn(String members, String... places) {
        Pattern member = Pattern.compile(members);
        List<JavaAccess<?>> uses = BoundariesTest.TADKA.stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(use -> member.matcher(use.getTarget().getFullName()).matches())
                .toList();

        assertThat(uses).isNotEmpty();
        assertThat(uses)
                .filteredOn(use -> Stream.of(places).noneMatch(place -> isIn(use, place)))
                .extracting(JavaAccess::getDescription)
                .isEmpty();
    }

    private static boolean isIn(JavaAccess<?> use, String place) {
        return (use.getOriginOwner().getName().replace('$', '.') + ".").startsWith("dev.tadka." + place + ".");
    }
}
