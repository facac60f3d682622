package dev.tadka.platform.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.sample.CountingService;
import dev.tadka.sample.HeldRequests;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.RunningService;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The held work never ends by itself, so an answer that comes at all did not wait for it. */
class BusyServiceTest {

    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private final RunningService service = RunningService.shared(CountingService.class, Map.of());
    private final Api api = service.api();
    private final HeldRequests work = service.bean(HeldRequests.class);
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final List<CompletableFuture<HttpResponse<Void>>> replies = new ArrayList<>();

    @BeforeEach
    void hold() {
        work.hold();
    }

    @AfterEach
    void everyHeldRequestIsAnsweredOnceReleased() {
        work.release();
        try (http) {
            assertThat(replies).allMatch(reply -> reply.join().statusCode() == 200);
        }
    }

    @Test
    void answersWhileRequestsComputeOnEveryCore() {
        send(CORES, "/api/v1/held/computing");

        assertAnswers();
    }

    /** Jobs hand work to virtual threads, as generation does with the checks of each row. */
    @Test
    void answersWhileVirtualThreadsComputeOnEveryCore() {
        for (int core = 0; core < CORES; core++) {
            Thread.startVirtualThread(work::compute);
        }
        awaitHeld(CORES);

        assertAnswers();
    }

    @Test
    void answersWhileOverAThousandRequestsStayOpen() {
        // In batches, since the kernel drops the connections that overflow a socket's backlog.
        for (int batch = 0; batch < 22; batch++) {
            send(50, "/api/v1/held/waiting");
        }

        assertAnswers();
    }

    private void send(int requests, String path) {
        for (int sent = 0; sent < requests; sent++) {
            replies.add(http.sendAsync(api.request(path).build(), HttpResponse.BodyHandlers.discarding()));
        }
        awaitHeld(replies.size());
    }

    private void awaitHeld(int count) {
        await().atMost(PATIENCE).until(() -> work.held() == count);
    }

    private void assertAnswers() {
        for (String path : List.of("/actuator/health/liveness", "/actuator/health/readiness", "/api/v1/jobs")) {
            assertThat(api.send(api.request(path).timeout(PATIENCE)).status()).isEqualTo(200);
        }
    }
}
