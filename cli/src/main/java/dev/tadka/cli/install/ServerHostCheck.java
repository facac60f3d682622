package dev.tadka.cli.install;

import dev.tadka.launch.ssh.Ssh;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import tools.jackson.databind.JsonNode;

/**
 * Checks that the hosts of a pipeline's models have a vLLM to start.
 *
 * @param vllm the words that start it where there is no image
 */
record ServerHostCheck(JsonNode pipeline, String vllm) {

    static final String THIS_MACHINE = "this machine";

    /** @param runner runs a script on a host */
    List<DoctorFinding> onEveryHost(BiFunction<String, String, Ssh.Answer> runner) {
        List<DoctorFinding> findings = new ArrayList<>();
        pipeline.path("models").forEachEntry((role, choice) -> {
            String image = choice.path("image").asString("");
            String program = vllm.strip().split("\\s+")[0];
            String script = image.isEmpty()
                    ? "command -v -- " + Ssh.quoted(program)
                    : "timeout 20 docker image inspect --format '{{.Id}}' -- " + Ssh.quoted(image);
            for (String host : hostsOf(choice)) {
                Ssh.Answer answer = runner.apply(host, script);
                String name = host + ": " + role;
                if (answer.succeeded()) {
                    findings.add(DoctorFinding.ok(
                            name, image.isEmpty() ? answer.output().strip() : image));
                } else if (!answer.connected()) {
                    findings.add(DoctorFinding.problem(name, answer.complaint()));
                } else if (image.isEmpty()) {
                    findings.add(DoctorFinding.problem(
                            name, "no program %s; set TADKA_VLLM or models.%s.image".formatted(program, role)));
                } else {
                    findings.add(DoctorFinding.problem(name, answer.complaint() + "; try docker pull " + image));
                }
            }
        });
        return findings;
    }

    private static List<String> hostsOf(JsonNode choice) {
        List<String> hosts =
                choice.path("hosts").valueStream().map(JsonNode::asString).toList();
        boolean startsOneHere = hosts.isEmpty()
                && choice.path("engine").asString("").equals("vllm")
                && choice.path("endpoints").isEmpty()
                && !choice.has("kubernetes");
        return startsOneHere ? List.of(THIS_MACHINE) : hosts;
    }
}
