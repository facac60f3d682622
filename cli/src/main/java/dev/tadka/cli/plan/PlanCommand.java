package dev.tadka.cli.plan;

import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.cli.terminal.YamlFile;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.planner.BadPlan;
import dev.tadka.planner.Baseline;
import dev.tadka.planner.Inputs;
import dev.tadka.planner.PlanRequest;
import dev.tadka.planner.StoragePlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plan",
        description = "Project where storage takes over, and size what to buy.",
        footer = "%nWithout --run it starts from the dgx-spark preset, and needs no running service.",
        sortOptions = false)
public final class PlanCommand implements Callable<Integer> {

    private final Map<String, String> flags = new HashMap<>();

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE.yaml",
            description = "A request, as POST /plans takes it. Options override it.")
    @Nullable
    Path file;

    @Option(
            names = "--run",
            arity = "0..1",
            fallbackValue = ShortIds.LATEST,
            paramLabel = "RUN",
            description = "Start from a run's measurements: its number, the start of its id, or latest (the default).")
    void run(String id) {
        flags.put("runId", id);
    }

    @Option(names = "--preset", paramLabel = "NAME", description = "Start from published figures: dgx-spark.")
    void preset(String name) {
        flags.put("preset", name);
    }

    @Option(names = "--corpus", paramLabel = "SIZE", description = "Corpus size, such as 20TB.")
    void corpus(String size) {
        flags.put("target.corpusBytes", size);
    }

    @Option(names = "--model", paramLabel = "PARAMETERS", description = "Model size, such as 70B.")
    void model(String size) {
        flags.put("target.modelParameters", size);
    }

    @Option(names = "--method", paramLabel = "lora|full", description = "What a checkpoint holds.")
    void method(String name) {
        flags.put("target.method", name);
    }

    @Option(names = "--gpus", paramLabel = "N", description = "GPUs in all.")
    void gpus(String count) {
        flags.put("target.gpus", count);
    }

    @Option(names = "--gpu", paramLabel = "NAME", description = "Their kind, such as h100, h200, b200 or l40s.")
    void gpu(String name) {
        flags.put("target.gpu", name);
    }

    @Option(names = "--nodes", paramLabel = "N", description = "The machines that hold them.")
    void nodes(String count) {
        flags.put("target.nodes", count);
    }

    @Option(names = "--request-rate", paramLabel = "N", description = "Requests a second.")
    void requestRate(String rate) {
        flags.put("target.requestsPerSecond", rate);
    }

    @Option(names = "--retention", paramLabel = "DAYS", description = "How long the audit log is kept.")
    void retention(String days) {
        flags.put("target.retentionDays", days);
    }

    @Option(names = "--failure-rate", paramLabel = "N", description = "Failures of one node in a year.")
    void failureRate(String rate) {
        flags.put("target.failuresPerNodeYear", rate);
    }

    @Option(names = "--set", paramLabel = "INPUT=VALUE", description = "Any other input, such as prices.gpuHour=2.5.")
    Map<String, String> others = new HashMap<>();

    @Option(names = "--explain", description = "Show every formula and input.")
    boolean explain;

    @Option(names = "--inputs", description = "List what can be set.")
    boolean listInputs;

    @Mixin
    Terminal terminal = new Terminal();

    @Override
    public Integer call() throws IOException {
        if (listInputs) {
            terminal.result(Inputs.all(), () -> PlanText.catalogue(Inputs.all()));
            return 0;
        }
        try {
            StoragePlan plan = plan(fields());
            terminal.result(plan, () -> PlanText.of(plan, explain));
            return 0;
        } catch (BadPlan refusal) {
            throw new CommandFailed(String.valueOf(refusal.getMessage()));
        }
    }

    private Map<String, String> fields() throws IOException {
        Map<String, String> fields = new HashMap<>();
        if (file != null) {
            fields.putAll(PlanRequest.fields(YamlFile.read(file, "plan", "target and prices")));
        }
        if (flags.containsKey("runId") || flags.containsKey("preset")) {
            fields.keySet().removeAll(Set.of("runId", "preset"));
        }
        fields.putAll(others);
        fields.putAll(flags);
        return fields;
    }

    private static StoragePlan plan(Map<String, String> fields) {
        String run = fields.getOrDefault("runId", "").strip();
        if (run.isEmpty()) {
            return StoragePlan.of(Baseline.preset(), PlanRequest.of(fields));
        }
        return ChosenInstall.fromEnvironment().services().call(tadka -> {
            fields.put("runId", tadka.console().run(run).id().toString());
            return tadka.console().plan(fields, StoragePlan.class);
        });
    }
}
