package dev.tadka.platform.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.sample.CountingService;
import dev.tadka.telemetry.agent.MeasurementKey;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.RunningService;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class RouteMannersTest {

    private final Api api =
            RunningService.shared(CountingService.class, Map.of()).api();

    @ParameterizedTest
    @ValueSource(strings = {"/api/v1/jobs", "/api/v1/artifacts/corpus", "/v3/api-docs", "/actuator/prometheus"})
    void routesOpenOnlyToTheToken(String path) {
        assertThat(api.send(api.anonymous(path)).problem(401)).contains("Bearer");
        assertThat(new Api(api.base(), "wrong").get(path).status()).isEqualTo(401);
        assertThat(api.get(path).status()).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"liveness", "readiness"})
    void probesAreOpen(String probe) {
        assertThat(api.send(api.anonymous("/actuator/health/" + probe)).body()).isEqualTo("{\"status\":\"UP\"}");
    }

    @Test
    void theMeasurementKeyOpensTheMetricsAndNothingElse() {
        var prometheus = new Api(api.base(), MeasurementKey.of(api.token()).text());

        assertThat(prometheus.get("/actuator/prometheus").body()).contains("tadka_jobs");
        for (String path : List.of("/api/v1/jobs", "/api/v1/artifacts/corpus", "/v3/api-docs", "/actuator")) {
            prometheus.get(path).expect(401);
        }
        prometheus.post("/api/v1/counts", Map.of("to", 1)).expect(401);
        new Api(api.base(), MeasurementKey.of("another install's token").text())
                .get("/actuator/prometheus")
                .expect(401);
    }

    @Test
    void jobsAreFilteredByStateAndKind() {
        String done = api.awaitJob(api.post("/api/v1/counts", Map.of("to", 1)))
                .path("id")
                .asString();
        String failed = api.awaitJob(api.post("/api/v1/counts", Map.of("to", 1, "failWith", "no salt")))
                .path("id")
                .asString();

        JsonNode listed =
                api.get("/api/v1/jobs?state=failed&kind=count&size=1000").expect(200);

        assertThat(listed.path("items").valueStream().map(job -> job.path("id").asString()))
                .contains(failed)
                .doesNotContain(done)
                .hasSize(listed.path("total").asInt());
    }

    @Test
    void metricsCountJobs() {
        assertThat(api.get("/actuator/prometheus").body())
                .contains("tadka_jobs{service=\"counting\",state=\"queued\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                 | to: must not be null
            {"to": 0}                          | to: must be greater than or equal to 1
            {"to": "many"}                     | to: must be a whole number
            {"to": 1.5}                        | to: must be a whole number
            {"to": 99999999999999999999}       | to: is out of range
            {"to": 1, "too": 2}                | too: is not a known key; the keys here are failWith, holdAt, release, to
            {"to": 1, "release": "a\\u0000"}   | release: must not hold a NUL
            {"to": 1, "to": 2}                 | Duplicate
            {"to":                             | cannot be read at line 1
            []                                 | body: must be an object
            null                               | body: must be a JSON object
            """)
    void aBadBodyIsRefusedByField(String body, String detail) {
        assertThat(api.post("/api/v1/counts", body).problem(400)).contains(detail);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /api/v1/jobs/soup                                  | 400 | id: must be a UUID
            /api/v1/jobs?size=0                                | 400 | size: must be greater
            /api/v1/jobs?page=first                            | 400 | page: has the wrong type
            /api/v1/jobs?kind=%00                              | 400 | NUL
            /api/v1/jobs;x=1                                   | 400 | refused
            /api/v1/jobs/00000000-0000-0000-0000-000000000000  | 404 | no job
            /api/v1/jobs?sate=failed                           | 400 | the parameters here are kind, page, size, state
            /api/v1/jobs?state=broken                          | 400 | state: must be one of queued, running, succeeded
            /api/v1/jobs?state=failed&state=queued             | 400 | state: must be given once
            /api/v1/jobs?kind=soup                             | 400 | kind: must be one of count
            /api/v1/artifacts/adapters                         | 404 | The kinds are upload, corpus, dataset, adapter
            /api/v1/artifacts/corpus/soup                      | 404 | no corpus
            /api/v1/pudding                                    | 404 | pudding
            """)
    void aBadAddressIsRefusedWithItsCause(String path, int status, String detail) {
        assertThat(api.get(path).problem(status)).contains(detail);
    }
}
