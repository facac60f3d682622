package dev.tadka.testkit;

import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A real {@code etcd}, {@code kube-apiserver} and Job controller on loopback, with a {@link ProcessKubelet} for a node.
 * Its namespace {@code default} has the volume claim {@code shared}.
 */
public final class TestCluster implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final Path folder = Files.createTempDirectory("tadka-cluster");
    private final String token = UUID.randomUUID().toString();
    private final URI server = URI.create("https://127.0.0.1:" + TestPorts.free());
    private final List<Process> processes = new ArrayList<>();
    private final HttpClient http;
    private final ProcessKubelet kubelet;

    private TestCluster() throws IOException, GeneralSecurityException {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> processes.forEach(Process::destroyForcibly)));
        startServers();
        await().atMost(PATIENCE).until(() -> Files.exists(folder.resolve("apiserver.key")));
        http = HttpClient.newBuilder()
                .sslContext(trusting(folder.resolve("apiserver.crt")))
                .build();
        await().atMost(PATIENCE)
                .ignoreExceptions()
                .until(() -> send("GET", "", "").has("metadata"));
        Files.writeString(kubeconfig(), """
                apiVersion: v1
                kind: Config
                current-context: test
                clusters: [{name: test, cluster: {server: "%s", certificate-authority: "%s"}}]
                users: [{name: test, user: {token: "%s"}}]
                contexts: [{name: test, context: {cluster: test, user: test, namespace: default}}]
                """.formatted(server, folder.resolve("apiserver.crt"), token));
        start(
                program("kube-controller-manager"),
                "--kubeconfig=" + kubeconfig(),
                "--controllers=job-controller",
                "--leader-elect=false",
                "--secure-port=0");
        var _ = send("POST", "/persistentvolumeclaims", """
                {"metadata": {"name": "shared"},
                 "spec": {"accessModes": ["ReadWriteMany"], "resources": {"requests": {"storage": "1Gi"}}}}""");
        kubelet = new ProcessKubelet(this, folder);
    }

    public static TestCluster start() throws IOException, GeneralSecurityException {
        assumeTrue(System.getenv("TADKA_KUBERNETES") != null, "needs Linux on x86-64, and ./tadka test --all");
        return new TestCluster();
    }

    public Path kubeconfig() {
        return folder.resolve("kubeconfig");
    }

    /** The objects of one kind in the core group, such as {@code pods}. */
    public List<JsonNode> all(String kind) {
        return send("GET", "/" + kind, "").path("items").valueStream().toList();
    }

    @Override
    public void close() {
        kubelet.close();
        processes.forEach(process -> process.destroyForcibly().onExit().join());
        http.shutdownNow();
    }

    /** A request about the namespace. The answer to one that fails is a Status, with no uid. */
    JsonNode send(String method, String path, String json) {
        HttpRequest request = HttpRequest.newBuilder(server.resolve("/api/v1/namespaces/default" + path))
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", method.equals("PATCH") ? "application/merge-patch+json" : "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(json))
                .build();
        String body = http.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .join()
                .body();
        JsonNode answer = JsonMapper.shared().readTree(body);
        return answer.path("kind").asString().equals("Status")
                ? JsonMapper.shared().createObjectNode()
                : answer;
    }

    private void startServers() throws IOException, GeneralSecurityException {
        String etcd = "http://127.0.0.1:" + TestPorts.free();
        String peer = "http://127.0.0.1:" + TestPorts.free();
        start(
                Objects.requireNonNull(System.getenv("TADKA_ETCD")),
                "--data-dir=data",
                "--listen-client-urls=" + etcd,
                "--advertise-client-urls=" + etcd,
                "--listen-peer-urls=" + peer,
                "--initial-advertise-peer-urls=" + peer,
                "--initial-cluster=default=" + peer);
        KeyPair accounts = KeyPairGenerator.getInstance("RSA").generateKeyPair();
        Files.writeString(
                folder.resolve("accounts.key"),
                "-----BEGIN PRIVATE KEY-----\n%s\n-----END PRIVATE KEY-----\n"
                        .formatted(Base64.getMimeEncoder()
                                .encodeToString(accounts.getPrivate().getEncoded())));
        Files.writeString(folder.resolve("tokens.csv"), token + ",test,test,system:masters\n");
        start(
                program("kube-apiserver"),
                "--etcd-servers=" + etcd,
                "--bind-address=127.0.0.1",
                "--advertise-address=127.0.0.1",
                "--endpoint-reconciler-type=none",
                "--secure-port=" + server.getPort(),
                "--cert-dir=" + folder,
                "--token-auth-file=tokens.csv",
                "--authorization-mode=RBAC",
                "--service-cluster-ip-range=198.51.100.0/24",
                "--service-account-issuer=tadka",
                "--service-account-key-file=accounts.key",
                "--service-account-signing-key-file=accounts.key",
                "--disable-admission-plugins=ServiceAccount");
    }

    private void start(String... command) throws IOException {
        processes.add(new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(Path.of(command[0]).getFileName() + ".log")
                        .toFile())
                .start());
    }

    private static String program(String name) {
        return System.getenv("TADKA_KUBERNETES") + "/" + name;
    }

    private static SSLContext trusting(Path certificates) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        try (InputStream in = Files.newInputStream(certificates)) {
            for (var certificate : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry("certificate-" + store.size(), certificate);
            }
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }
}
