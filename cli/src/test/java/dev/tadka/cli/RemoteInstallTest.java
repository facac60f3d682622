package dev.tadka.cli;

import static dev.tadka.cli.ScriptedConsole.page;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.cli.install.Home;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemoteInstallTest {

    @AutoClose
    private final ScriptedConsole console = new ScriptedConsole();

    RemoteInstallTest() throws IOException {}

    @Test
    void theTokenDoesNotFollowARedirect() throws IOException {
        try (ScriptedConsole elsewhere = new ScriptedConsole()) {
            console.on("GET /api/v1/runs", URI.create(elsewhere.address() + "/api/v1/runs"));

            var refused = console.run("runs");

            assertThat(refused.status()).isEqualTo(1);
            assertThat(refused.err()).contains("redirects to " + elsewhere.address());
            assertThat(elsewhere.heard).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "%s, must be the console's address",
        "ftp://%s, must be the console's address",
        "http://%s/?secret, must be the console's address",
        "http://me:secret@%s, must hold no password"
    })
    void noSchemeIsGuessedAndNoPasswordIsRepeated(String pattern, String said) {
        console.environment.put(
                "TADKA_URL", pattern.formatted(URI.create(console.address()).getAuthority()));

        assertThat(console.run("runs").err()).contains(said).doesNotContain("secret");
        assertThat(console.heard).isEmpty();
    }

    @Test
    void anAddressMayBeCopiedFromTheBrowserAndNoHomeIsMade(@TempDir Path folder) {
        console.environment.put("TADKA_URL", console.address() + "/console/");
        console.environment.put("TADKA_HOME", folder.resolve("home").toString());
        console.on("GET /api/v1/runs", page(List.of()));

        assertThat(console.run("runs").out()).contains("no run yet");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theLocalHomesTokenIsNeverSent(@TempDir Path home) throws IOException {
        Files.writeString(home.resolve("token"), ScriptedConsole.TOKEN);
        console.environment.put("TADKA_HOME", home.toString());
        console.environment.remove("TADKA_TOKEN");

        assertThat(console.run("models").err()).contains("TADKA_TOKEN must be too");
        assertThat(console.heard).isEmpty();
    }

    @Test
    void errorsNameTheVariableToMend() {
        console.environment.put("TADKA_TOKEN", "another-token-altogether");
        assertThat(console.run("status").err()).contains("does not accept TADKA_TOKEN");

        console.environment.put("TADKA_TOKEN", "secret\nlines");
        assertThat(console.run("status").err()).contains("one line").doesNotContain("secret");

        console.environment.put("TADKA_TOKEN", ScriptedConsole.TOKEN);
        console.close();
        assertThat(console.run("runs").err())
                .contains("not answering", "TADKA_URL")
                .doesNotContain("./tadka up");
    }

    @Test
    void statusIsThatOfTheRemoteServices() {
        console.on("GET /api/v1/engines", page(List.of()));
        console.on("GET /api/v1/service", Map.of("routes", List.of(), "differences", List.of()));
        console.on("GET /actuator/health/readiness", Map.of());
        Stream.of("gateway", "ingest", "gen", "train")
                .forEach(name -> console.on("GET /services/" + name + "/actuator/health/readiness", Map.of()));

        var lacking = console.run("status");
        assertThat(lacking.out()).containsPattern("eval-service +not ready").doesNotContain("./tadka up");
        assertThat(lacking.status()).isEqualTo(1);

        console.on("GET /services/eval/actuator/health/readiness", Map.of());
        assertThat(console.run("status").status()).isZero();
    }

    @Test
    void theLocalHomeDoesNotOpen(@TempDir Path folder) {
        console.environment.put("TADKA_HOME", folder.resolve("home").toString());

        assertThatThrownBy(() -> new Home(console.environment)).hasMessageContaining("the install's own machine");
        assertThat(folder).isEmptyDirectory();
    }
}
