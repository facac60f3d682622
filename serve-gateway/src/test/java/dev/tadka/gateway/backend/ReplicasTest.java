package dev.tadka.gateway.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.install.HomeLayout;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.streaming.HangUps;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.ChatStream;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.InferenceFailed.Kind;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.Sampling;
import dev.tadka.inference.ServerPool;
import dev.tadka.platform.install.Install;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.scripted.ScriptedRequest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.web.ErrorResponseException;

class ReplicasTest {
    private static final ChatRequest REQUEST =
            ChatRequest.of("", List.of(ChatMessage.user("Dal?")), Sampling.greedy(20));

    private final ScriptedModelServer one =
            ScriptedModelServer.serving("student").answer("From one.");
    private final ScriptedModelServer other =
            ScriptedModelServer.serving("student").answer("From other.");
    private final List<AutoCloseable> opened = new ArrayList<>(List.of(one, other));

    @TempDir
    private Path home;

    @AfterEach
    void stop() throws Exception {
        for (AutoCloseable resource : opened) {
            resource.close();
        }
    }

    @Test
    void aHungServerMeetsItsDeadlines() {
        one.answer(_ -> ScriptedReply.hang());
        other.answer(_ -> ScriptedReply.text("Half an").thenHang());

        assertThatThrownBy(
                        () -> answer(replicas(Optional.empty(), Map.of("first-token-timeout", "300ms")), modelAt(one)))
                .isInstanceOfSatisfying(
                        InferenceFailed.class,
                        failure -> assertThat(failure.kind()).isEqualTo(Kind.TIMED_OUT));
        assertThatThrownBy(() ->
                        answer(replicas(Optional.empty(), Map.of("between-tokens-timeout", "300ms")), modelAt(other)))
                .hasMessageContaining("no further token");
    }

    @Test
    void aBackendGivenAtStartUpServesStoredModelsAndItsOwnBase() throws IOException {
        String adapterId;
        try (var draft = new ArtifactStore(home).draft(ArtifactKind.ADAPTER)) {
            Files.writeString(draft.file("adapter_model.safetensors"), "weights");
            adapterId = draft.publish(new Provenance(null, List.of(), Map.of(), Map.of()))
                    .id();
        }
        var stored = new ServedModel(
                "tuned", "student", adapterId, null, 1, List.of(one.uri().toString()), null);
        Replicas replicas = replicas(Optional.of(other.uri()), Map.of());

        answer(replicas, stored);
        answer(replicas, ServedModel.baseOf(other.uri()));

        assertThat(other.requests())
                .extracting(ScriptedRequest::model)
                .containsExactly(ModelServer.adapterName(adapterId, "student"), "student");
        assertThat(one.requests()).isEmpty();
    }

    @Test
    void aBurstBeyondTheRateLimitGets429() {
        var admission = new Admission(settings(Map.of("max-requests-per-second", "1")), new HangUps());

        assertThatThrownBy(() ->
                        IntStream.range(0, 100).forEach(_ -> admission.admit().close()))
                .isInstanceOfSatisfying(ErrorResponseException.class, refusal -> {
                    assertThat(refusal.getStatusCode().value()).isEqualTo(429);
                    assertThat(refusal.getHeaders().getFirst("Retry-After")).isEqualTo("1");
                });
    }

    private Replicas replicas(Optional<URI> backend, Map<String, String> settings) {
        var servers = new ModelServers(home, home, "python3");
        var pool = new ServerPool(servers, Duration.ofSeconds(5), Clock.systemUTC());
        var placements = new Placements(
                pool,
                new ArtifactStore(home),
                new Install(new HomeLayout(home, home, home, home), "python3", 0, backend));
        opened.addAll(List.of(placements, pool, servers));
        return new Replicas(pool, placements, settings(settings));
    }

    private static GatewaySettings settings(Map<String, String> given) {
        return new Binder(new MapConfigurationPropertySource(given)).bindOrCreate("", GatewaySettings.class);
    }

    private static ServedModel modelAt(ScriptedModelServer... servers) {
        List<String> endpoints =
                Stream.of(servers).map(server -> server.uri().toString()).toList();
        return new ServedModel("base", "student", null, null, 1, endpoints, null);
    }

    private static String answer(Replicas replicas, ServedModel model) {
        try (ChatStream reply = replicas.open(model, REQUEST, replicas.nextTurn())) {
            return reply.completion().text();
        }
    }
}
