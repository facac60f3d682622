package dev.tadka.inference;

import dev.tadka.testkit.ScriptedModelServer;
import dev.tadka.testkit.ScriptedReply;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;

class ScriptedServerTest extends ServerContract {

    private final Path home = Workbench.folder("home");
    private final ScriptedModelServer scripted = ScriptedModelServer.serving(MODEL)
            .answer(_ -> ScriptedReply.text("Once upon a time ".repeat(200)).every(Duration.ofMillis(30)));

    @AfterAll
    void stop() {
        scripted.close();
    }

    @Override
    ModelServer connect() {
        return new ModelServers(home, home, Workbench.PYTHON, null).at(scripted.uri());
    }

    @Override
    Path adapter() {
        return home;
    }
}
