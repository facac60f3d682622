package dev.tadka.cli.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.launch.ssh.Ssh;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Checks the machines that a pipeline trains on, over the SSH that the training will use. */
final class HostCheck {
    private static final Duration LIMIT = Duration.ofMinutes(3);

    private final TrainingSettings train;
    private final String script;

    HostCheck(JsonNode pipeline, Path artifactRoot, Path cache, String python, Path sys) throws IOException {
        // Arms nearly always share their machines. A run's own check takes each.
        JsonNode section = pipeline.path("train").isArray() ? pipeline.at("/train/0") : pipeline.path("train");
        this.train = section.isMissingNode() || section.isNull() ? TrainingSettings.defaults() : settings(section);
        String model = pipeline.at("/models/student/model").asString("");
        Path files =
                model.startsWith("/") ? Path.of(model) : cache.resolve("models/models--" + model.replace("/", "--"));
        String checkpoints = Objects.toString(train.checkpoints().folder(), "");
        try (InputStream facts = HostCheck.class.getResourceAsStream("facts.bash")) {
            this.script = Ssh.array("image", Stream.ofNullable(train.image()).toList())
                    + Ssh.array("python", List.of(Objects.toString(train.python(), python)))
                    + Ssh.array("model", List.of(files))
                    + Ssh.array(
                            "folders",
                            Stream.of(artifactRoot.toString(), checkpoints)
                                    .filter(each -> !each.isEmpty())
                                    .toList())
                    + Ssh.array("sys", List.of(sys))
                    + new String(facts.readAllBytes(), UTF_8);
        }
    }

    private static TrainingSettings settings(JsonNode section) {
        try {
            return StoredJson.MAPPER.treeToValue(section, TrainingSettings.class);
        } catch (JacksonException e) {
            String field = e.getPath().stream()
                    .map(JacksonException.Reference::getPropertyName)
                    .filter(Objects::nonNull)
                    .map(name -> "." + name)
                    .collect(Collectors.joining());
            String fault = e.getCause() instanceof IllegalArgumentException rule
                    ? rule.getMessage()
                    : "has a value that it does not take";
            throw new CommandFailed("The pipeline's train" + field + " " + fault + ".");
        }
    }

    /** A pipeline that names no host trains here. */
    List<DoctorFinding> onEveryHost(Ssh ssh) {
        List<String> hosts = train.hosts();
        if (train.kubernetes() != null) {
            return List.of(DoctorFinding.note("pods", "./tadka run --rehearse tries them"));
        }
        if (hosts.isEmpty()) {
            return on("this machine", facts -> Ssh.runHere(facts, LIMIT));
        }
        return hosts.stream()
                .flatMap(host -> on(host, facts -> ssh.run(host, facts, LIMIT)).stream())
                .toList();
    }

    List<DoctorFinding> on(String host, Function<String, Ssh.Answer> runner) {
        Ssh.Answer answer = runner.apply(script);
        List<DoctorFinding> findings = answer.succeeded()
                ? new HostFacts(answer.output(), train).findings()
                : List.of(DoctorFinding.problem("ssh", answer.complaint()));
        return findings.stream()
                .map(each -> new DoctorFinding(host + ": " + each.name(), each.level(), each.detail()))
                .toList();
    }
}
