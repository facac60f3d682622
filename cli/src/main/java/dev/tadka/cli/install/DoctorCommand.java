package dev.tadka.cli.install;

import com.sun.management.OperatingSystemMXBean;
import dev.tadka.cli.terminal.ReadableFigures;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.cli.terminal.YamlFile;
import dev.tadka.launch.ssh.Ssh;
import dev.tadka.system.ShortProgram;
import dev.tadka.system.TextTable;
import dev.tadka.telemetry.sources.Host;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "doctor", description = "Check this machine, and say what would hold Tadka back.")
public final class DoctorCommand implements Callable<Integer> {

    private static final long GIB = 1L << 30;
    private static final long DEMO_MEMORY = 10 * GIB;
    private static final long DEMO_DOWNLOADS = 16 * GIB;

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE.yaml",
            description = "Also check each host that this pipeline names.")
    @Nullable
    Path pipeline;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Home home = Home.fromEnvironment();
        List<DoctorFinding> findings = new ArrayList<>(List.of(
                DoctorFinding.ok("java", Runtime.version() + " in " + System.getProperty("java.home")),
                memory(),
                space("home", home.folder(), GIB),
                space("cache", Path.of(home.required("TADKA_CACHE")), DEMO_DOWNLOADS),
                Ports.conflict(home)
                        .map(conflict -> DoctorFinding.problem("ports", conflict))
                        .orElse(DoctorFinding.ok("ports", home.basePort() + " to " + home.databasePort())),
                pytorch(home),
                engine(home)));
        var drives = new DriveCheck(Host.fromEnvironment(), Path.of("/"));
        Stream.of(home.artifactRoot(), home.folder(), Path.of(home.required("TADKA_CACHE")))
                .flatMap(folder -> drives.of(folder).stream())
                .distinct()
                .forEach(findings::add);
        findings.addAll(LexiconCheck.of(home).findings());
        if (pipeline != null) {
            JsonNode settings = YamlFile.read(pipeline, "pipeline", "models and train");
            Ssh ssh = Ssh.configured(System::getenv);
            findings.addAll(
                    new ServerHostCheck(settings, home.setting("TADKA_VLLM").orElse("vllm"))
                            .onEveryHost((host, script) -> host.equals(ServerHostCheck.THIS_MACHINE)
                                    ? Ssh.runHere(script, Duration.ofMinutes(1))
                                    : ssh.run(host, script, Duration.ofMinutes(1))));
            findings.addAll(new HostCheck(
                            settings,
                            home.artifactRoot(),
                            Path.of(home.required("TADKA_CACHE")),
                            home.required("TADKA_PYTHON"),
                            Path.of("/sys"))
                    .onEveryHost(ssh));
        }
        TextTable table = new TextTable("Check", "Result", "Detail");
        findings.forEach(finding -> table.row(finding.name(), finding.level(), finding.detail()));
        terminal.result(Map.of("checks", findings), table::toString);
        return findings.stream().anyMatch(finding -> finding.level().equals("problem")) ? 1 : 0;
    }

    private static DoctorFinding memory() {
        long total =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        String detail =
                ReadableFigures.bytes(total) + " and " + Runtime.getRuntime().availableProcessors() + " cores";
        return total >= DEMO_MEMORY
                ? DoctorFinding.ok("memory", detail)
                : DoctorFinding.note(
                        "memory", detail + "; allow " + ReadableFigures.bytes(DEMO_MEMORY) + " for the demo");
    }

    private static DoctorFinding space(String name, Path folder, long wanted) throws IOException {
        long free = Files.getFileStore(folder).getUsableSpace();
        String detail = ReadableFigures.bytes(free) + " free in " + folder;
        return free >= wanted
                ? DoctorFinding.ok(name, detail)
                : DoctorFinding.note(name, detail + "; a first demo takes up to " + ReadableFigures.bytes(wanted));
    }

    private static DoctorFinding pytorch(Home home) throws IOException, InterruptedException {
        String python = home.required("TADKA_PYTHON");
        if (!Files.isExecutable(Path.of(python))) {
            return DoctorFinding.note("pytorch", "not installed yet; ./tadka up does that");
        }
        String probe = """
                import torch
                from tadka_worker.models import gpu
                from tadka_worker.training.group import usable_gpus
                print(gpu.left_idle() or "")
                print(f"PyTorch {torch.__version__}, usable GPUs: {usable_gpus()}")
                """;
        List<String> lines = outputOf(python, "-c", probe).lines().toList().reversed();
        if (lines.size() < 2 || !lines.getFirst().startsWith("PyTorch")) {
            return DoctorFinding.problem(
                    "pytorch", python + ": " + lines.stream().findFirst().orElse(""));
        }
        return lines.get(1).isEmpty()
                ? DoctorFinding.ok("pytorch", lines.getFirst())
                : DoctorFinding.note("pytorch", "training would use the CPU. " + lines.get(1));
    }

    private static DoctorFinding engine(Home home) throws InterruptedException {
        String program = home.setting("TADKA_LLAMA_SERVER").orElse(null);
        if (program == null) {
            return DoctorFinding.note("engine", "no llama-server yet; ./tadka up gets one");
        }
        String engine = program
                + home.setting("TADKA_ENGINE_REASON")
                        .map(why -> " (" + why + ")")
                        .orElse("");
        String gpus = home.setting("TADKA_ENGINE_GPUS").orElse(null);
        if (gpus != null) {
            return DoctorFinding.ok("engine", engine + " runs models on " + gpus);
        }
        try {
            // It names the instructions that it was built for as it starts, and then ends for want of a model.
            String start = outputOf(program, "--model", "/dev/null/none", "--port", "0");
            Path cpuInfo = Path.of("/proc/cpuinfo");
            return VectorInstructions.compare(engine, start, Files.exists(cpuInfo) ? Files.readString(cpuInfo) : "");
        } catch (IOException e) {
            return DoctorFinding.problem("engine", String.valueOf(e.getMessage()));
        }
    }

    private static String outputOf(String... command) throws IOException, InterruptedException {
        return ShortProgram.run(List.of(command), Duration.ofMinutes(2)).text();
    }
}
