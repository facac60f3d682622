package dev.tadka.contract.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.tadka.contract.http.CallOptions;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.http.MultipartBody;
import dev.tadka.contract.http.Problem;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.install.ServiceAddresses;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobCalls;
import dev.tadka.contract.jobs.JobEvent;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class TadkaClientTest {

    record Count(CorpusId corpusId, int rows) {}

    private static final JobId JOB = new JobId(UUID.randomUUID());

    private final List<String> calls = new CopyOnWriteArrayList<>();
    private final HttpServer server;
    private final TadkaClient client;
    private volatile Function<String, Map.Entry<Integer, String>> replies = _ -> Map.entry(503, "{}");

    TadkaClientTest() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                String route = exchange.getRequestURI().toString();
                calls.add(route + " " + exchange.getRequestHeaders().getFirst("Authorization") + " "
                        + new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
                Map.Entry<Integer, String> reply = replies.apply(route);
                exchange.sendResponseHeaders(reply.getKey(), 0);
                exchange.getResponseBody().write(reply.getValue().getBytes(StandardCharsets.UTF_8));
            }
        });
        server.start();
        URI console = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
        client = new TadkaClient(
                ServiceAddresses.behindConsole(console), () -> "secret", CallOptions.oneTry(Clock.systemUTC()));
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void anOutageIsWaitedOutAndIdsArePlainStrings() throws InterruptedException {
        String json = "{\"corpusId\":\"abc\",\"rows\":2}";
        replies = _ -> calls.size() == 1 ? Map.entry(503, "{}") : Map.entry(200, json);
        Count count = new Count(new CorpusId("abc"), 2);

        assertThat(client.with(options -> options.waitingOut(Duration.ofMinutes(1)))
                        .gen()
                        .connection()
                        .post("/counts", count, Count.class))
                .isEqualTo(count);
        assertThat(calls).hasSize(2).containsOnly("/services/gen/api/v1/counts Bearer secret " + json);
    }

    @Test
    @Timeout(60)
    void aDownloadThatStallsIsGivenUp() {
        server.createContext("/services/eval/api/v1/silent", _ -> {});
        server.createContext("/services/eval/api/v1/half", exchange -> {
            exchange.sendResponseHeaders(200, 2);
            exchange.getResponseBody().write('<');
            exchange.getResponseBody().flush();
        });
        var eval = client.with(options -> options.within(Duration.ofSeconds(1)))
                .eval()
                .connection();

        assertThatThrownBy(() -> eval.download("/silent")).hasMessageContaining("is not answering");
        assertThatThrownBy(() -> eval.download("/half").readAllBytes())
                .isInstanceOfAny(IOException.class, CallRefused.class)
                .matches(_ -> !Thread.currentThread().isInterrupted(), "not ended by the test's own limit");
    }

    @Test
    void anInterruptEndsTheWait() {
        TadkaClient interrupted = client.with(options -> options.waitingOut(
                Duration.ofMinutes(1), _ -> Thread.currentThread().interrupt()));

        assertThatThrownBy(() -> interrupted.gen().jobs().cancel(JOB)).isInstanceOf(InterruptedException.class);
    }

    @Test
    void aRefusalCarriesItsProblem() {
        replies = _ -> Map.entry(400, "{\"detail\":\"No.\",\"errors\":[{\"field\":\"a\",\"message\":\"is bad\"}]}");

        assertThatThrownBy(() -> client.console().jobs().cancel(JOB))
                .isInstanceOfSatisfying(
                        CallRefused.class,
                        refusal -> assertThat(refusal.problem())
                                .isEqualTo(new Problem(400, "No.", List.of(new Problem.FieldProblem("a", "is bad")))));
    }

    @Test
    void aProxysBareBadGatewayIsAnOutage() throws InterruptedException {
        replies = _ -> calls.size() == 1 ? Map.entry(502, "") : Map.entry(200, "{\"rows\":2}");
        TadkaClient patient = client.with(options -> options.waitingOut(Duration.ofMinutes(1)));

        assertThat(patient.gen().connection().get("/counts", Count.class).rows())
                .isEqualTo(2);
    }

    @Test
    void aProxysOwnPageIsNamedByItsStatus() {
        replies = _ -> Map.entry(413, "<html>Too large</html>");

        assertThatThrownBy(() -> client.console().jobs().cancel(JOB))
                .hasMessageEndingWith("something else there answered 413");
    }

    @Test
    void aJobThatHasEndedIsFollowedToItsLastEvent() throws InterruptedException {
        replies = route -> Map.entry(
                200,
                route.contains("after=")
                        ? LongStream.rangeClosed(Long.parseLong(route.replaceFirst(".*=", "")) + 1, 1500)
                                .limit(JobCalls.EVENT_BATCH)
                                .mapToObj(id -> "{\"id\":" + id + "}")
                                .toList()
                                .toString()
                        : "{\"id\":\"" + JOB + "\",\"state\":\"succeeded\",\"result\":{\"rows\":7}}");
        List<JobEvent> heard = new ArrayList<>();

        Job<Count> job = client.train().jobs().follow(JOB, Count.class, 0, heard::add, _ -> {});

        assertThat(job.id()).isEqualTo(JOB);
        assertThat(job.result()).extracting(Count::rows).isEqualTo(7);
        assertThat(heard).hasSize(1500);
    }

    @Test
    void anUploadKeepsAFilesNameAndContent(@TempDir Path folder) throws IOException, InterruptedException {
        replies = _ -> Map.entry(200, "{}");
        Path file = Files.writeString(folder.resolve("dal"), "lentils");

        client.ingest().connection().send("POST", "/uploads", new MultipartBody().file("files", "a \"b\"", file), null);

        assertThat(calls.getFirst())
                .contains("name=\"files\"; filename*=UTF-8''a%20%22b%22\r\n\r\nlentils\r\n--tadka-");
    }
}
