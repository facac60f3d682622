package dev.tadka.gateway.cooking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.gateway.Gateway;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.platform.install.Install;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LexiconFaultRoutesTest {
    private final Gateway gateway = Gateway.ready();

    @Test
    void startsWithAFaultyLineAndNamesItUntilItIsMended() throws IOException {
        Install install = gateway.service.bean(Install.class);
        Path file = Files.createDirectories(install.folders().lexiconFolder()).resolve("family.txt");
        try {
            Files.writeString(file, "flimbert | is fish\nnani's masala | has gheee\n");

            var started = new CurrentGuardRules(install, gateway.service.bean(GatewaySettings.class));
            assertThat(started.get().lexicon().find("flimbert")).isPresent();
            assertThat(faults())
                    .map(JsonNode::asString)
                    .containsExactly("family.txt, line 2: 'gheee' is not a food in the lexicon");
        } finally {
            Files.delete(file);
            assertThat(faults()).isEmpty();
        }
    }

    private JsonNode faults() {
        gateway.service.bean(CurrentGuardRules.class).refresh();
        return gateway.api.get("/kitchen/lexicon-faults").expect(200).path("faults");
    }
}
