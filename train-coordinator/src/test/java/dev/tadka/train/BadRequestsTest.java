package dev.tadka.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.testkit.Api;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class BadRequestsTest {

    private static final String SETTINGS = "/api/v1/trainings/settings";

    private final Rig rig = Rig.shared();
    private final Api api = Rig.sharedApi();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{\"image\": \"torch\", \"kubernetes\": {\"volumeClaim\": \"a\", \"resources\": {\"memory\": \"8Gi\"}}}",
                "{\"steps\": 40, \"lora\": {\"rank\": 8}}",
                "{\"method\": \"full\", \"checkpoints\": null}"
            })
    void settingsWithTheirDefaultsFilledInAreAcceptedAgain(String settings) {
        JsonNode filled = api.post(SETTINGS, settings).expect(200);

        assertThat(filled.at("/lora/alpha").asInt())
                .isEqualTo(2 * filled.at("/lora/rank").asInt())
                .isPositive();
        assertThat(filled.at("/checkpoints/keep").asInt()).isEqualTo(2);
        assertThat(api.post(SETTINGS, filled).expect(200)).isEqualTo(filled);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"learningrate": 1}                        | learningrate: is not a known key
            {"method": "dora"}                         | method: must be one of lora, full
            {"steps": 0}                               | steps: must be greater
            {"steps": 99999999999}                     | steps: is out of range
            {"steps": 5, "epochs": 1}                  | steps or epochs, not both
            {"learningRate": "NaN"}                    | learningRate:
            {"epochs": 1e999}                          | epochs:
            {"lora": {"rank": 2147483647}}             | lora.rank: must be less
            {"checkpoints": {"keep": 0}}               | checkpoints.keep: must be greater
            {"checkpoints": {"folder": "somewhere"}}   | checkpoints.folder: must be an absolute path
            {"hosts": ["-oProxyCommand=x"]}            | hosts[0]: must be a host name
            {"tracking": {"tensorboard": "logs"}}      | tracking.tensorboard: must be an absolute path
            {"tracking": {"mlflow": {"url": "here"}}}  | tracking.mlflow.url: must be an address
            {"tracking": {"mlflow": {}}}               | tracking.mlflow.url: must not be null
            {"hosts": ["a", null]}                     | hosts[1]: must not be null
            {"hosts": ["a", "a"]}                      | one of its hosts twice
            {"hosts": ["a"], "image": "--privileged"}  | image: must be the name of a container image
            {"image": "pytorch"}                       | only with hosts or kubernetes
            {"kubernetes": {"volumeClaim": "a"}}       | needs an image
            {"kubernetes": {"volumeClaim": "A"}, "image": "a"} | kubernetes.volumeClaim: must be the name
            {"network": {"rdma": "maybe"}}             | network.rdma: must be one of auto, required, off
            {"network": {"interfaceName": "a b"}}      | network.interfaceName: must be the name
            {"stagingFolder": "/a\\u0000b"}            | stagingFolder:
            """)
    void aBadSettingIsNamed(String settings, String detail) {
        assertThat(api.post(SETTINGS, settings).problem(400)).contains(detail);
    }

    @Test
    void aBadRequestIsNamed() {
        Map<String, String> student = Map.of("model", "some/model");
        assertThat(refusal(Map.of("datasetId", "0".repeat(64), "student", student)))
                .startsWith("datasetId:");
        assertThat(refusal(Map.of("datasetId", rig.datasetId))).startsWith("student:");
        assertThat(refusal(Map.of("datasetId", rig.datasetId, "student", Map.of("model", "../up"))))
                .startsWith("student.model:");
        assertThat(refusal(rig.request("llama", Map.of("ranks", 0)))).startsWith("settings.ranks:");
    }

    @Test
    void anUnknownTrainingHasNoCheckpoints() {
        for (Object id : new Object[] {UUID.randomUUID(), "0".repeat(64), "latest"}) {
            assertThat(api.get("/api/v1/trainings/" + id + "/checkpoints").problem(404))
                    .startsWith("There is no");
        }
    }

    @Test
    void aStudentThatCannotBeHadFailsTheJobByName() {
        Training training = Training.start(api, rig.request("absent", Map.of()));

        assertThat(training.awaitError()).contains("absent", "no such folder");
        assertThat(training.checkpoints()).isEmpty();
    }

    @Test
    void aCheckpointFolderThatCannotBeMadeFailsTheJobByName() {
        String file = rig.home.resolve("python").toString();
        Training training = Training.start(api, rig.request("llama", Map.of("checkpoints", Map.of("folder", file))));

        assertThat(training.awaitError()).contains("settings.checkpoints.folder");
        assertThat(training.checkpoints()).isEmpty();
    }

    private String refusal(Object request) {
        return api.post("/api/v1/trainings", request).problem(400);
    }
}
