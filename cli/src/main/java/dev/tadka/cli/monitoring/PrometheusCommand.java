package dev.tadka.cli.monitoring;

import dev.tadka.cli.install.Home;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.install.Service;
import dev.tadka.system.DurableFiles;
import dev.tadka.telemetry.agent.Agents;
import dev.tadka.telemetry.agent.MeasurementKey;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

@Command(name = "prometheus", description = "Print a Prometheus configuration for this install, with the alerts.")
public final class PrometheusCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Option(
            names = "--key-file",
            paramLabel = "FILE",
            description = "Where to write the measurement key for Prometheus (default: in the home).")
    @Nullable
    Path keyFile;

    @Override
    public Integer call() throws IOException {
        JsonNode configuration = prepare(Home.fromEnvironment(), keyFile);
        terminal.result(configuration, () -> new YAMLMapper().writeValueAsString(configuration));
        return 0;
    }

    /** Writes the key, and returns the configuration that names its file. */
    static JsonNode prepare(Home home, @Nullable Path chosenKeyFile) throws IOException {
        String token = home.token()
                .orElseThrow(() ->
                        new CommandFailed("Prometheus's key follows from the install's token. Run ./tadka up first."));
        Path key = chosenKeyFile == null ? home.folder().resolve("measurement-key") : chosenKeyFile.toAbsolutePath();
        Path rules = Path.of(home.required("TADKA_ROOT"), "deploy/monitoring/alerts.yaml");

        ObjectNode configuration = JsonMapper.shared().createObjectNode();
        configuration.putObject("global").put("scrape_interval", "15s");
        configuration.putArray("rule_files").add(rules.toString());
        Stream<JsonNode> services = Stream.of(Service.values())
                .map(service -> target(home.address(service), Map.of("service", service.processName())));
        addJob(configuration, "tadka", key, services);
        addJob(configuration, "tadka-agents", key, agents(home).stream().map(agent -> target(agent, Map.of())));

        DurableFiles.replaceSecret(key, MeasurementKey.of(token).text() + "\n");
        return configuration;
    }

    private static List<URI> agents(Home home) {
        try {
            return Agents.parse(home.setting("TADKA_AGENTS").orElse(""));
        } catch (IllegalArgumentException e) {
            throw new CommandFailed(String.valueOf(e.getMessage()));
        }
    }

    private static void addJob(ObjectNode configuration, String name, Path key, Stream<JsonNode> targets) {
        ObjectNode job = configuration.withArrayProperty("scrape_configs").addObject();
        // A service labels its own metrics with its name. The target repeats it, so that `up` has it too.
        job.put("job_name", name).put("metrics_path", "/actuator/prometheus").put("honor_labels", true);
        job.putObject("authorization").put("credentials_file", key.toString());
        job.putArray("static_configs").addAll(targets.toList());
    }

    private static JsonNode target(URI address, Map<String, String> labels) {
        ObjectNode target = JsonMapper.shared().createObjectNode();
        target.putArray("targets").add(address.getAuthority());
        ObjectNode targetLabels = target.putObject("labels");
        labels.forEach(targetLabels::put);
        if (address.getScheme().equals("https")) {
            targetLabels.put("__scheme__", "https");
        }
        return target;
    }
}
