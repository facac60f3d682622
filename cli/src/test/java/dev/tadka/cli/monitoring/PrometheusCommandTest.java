package dev.tadka.cli.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cli.install.Home;
import dev.tadka.telemetry.agent.MeasurementKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class PrometheusCommandTest {

    private static final String TOKEN = "the-token-of-this-test";

    @Test
    void itNamesTheHomesPortsAndAgentsAndKeepsTheKeyInAFile(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("token"), TOKEN);
        Files.writeString(folder.resolve("settings.json"), "{\"TADKA_PORT\": \"9100\"}");
        var home = new Home(Map.of(
                "TADKA_HOME", folder.toString(),
                "TADKA_ROOT", System.getProperty("tadka.root"),
                "TADKA_AGENTS", "node-1,https://node-2:9000"));

        JsonNode configuration = PrometheusCommand.prepare(home, null);

        assertThat(configuration.at("/scrape_configs/0/static_configs")).hasSize(6);
        assertThat(configuration.at("/scrape_configs/0/static_configs/5").toString())
                .contains("127.0.0.1:9105", "ops-console");
        assertThat(configuration.at("/scrape_configs/1/static_configs").toString())
                .containsSubsequence("node-1:8087", "node-2:9000", "https");
        assertThat(Path.of(configuration.at("/rule_files/0").asString())).isRegularFile();
        String key = MeasurementKey.of(TOKEN).text();
        Path keyFile = Path.of(configuration.findValue("credentials_file").asString());
        assertThat(keyFile).hasContent(key);
        assertThat(Files.getPosixFilePermissions(keyFile)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(configuration.toString()).doesNotContain(key, TOKEN);
    }
}
