package dev.tadka.engines;

import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.ModelServers;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.scripted.ScriptedRequest;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;

class ScriptedServerTest extends ServerContract {

    private final Path home = Workbench.folder("home");
    private final ScriptedModelServer scripted =
            ScriptedModelServer.serving(MODEL).answer(ScriptedServerTest::reply);

    private static ScriptedReply reply(ScriptedRequest request) {
        if (!request.user().contains("curry")) {
            return ScriptedReply.text("Once upon a time ".repeat(200)).every(Duration.ofMillis(30));
        }
        if (request.answerSoFar().isEmpty()) {
            return ScriptedReply.text(
                    "# Curry\n\n## Ingredients\n- 1 tbsp coconut oil\n- 2 cups chickpeas\n\n## Steps\n");
        }
        // The guard has begun a line for the spinach, or else the first step.
        return ScriptedReply.text(
                request.answerSoFar().contains("## Steps")
                        ? " Fry the chickpeas and spinach in the oil."
                        : " washed\n");
    }

    @AfterAll
    void stop() {
        scripted.close();
    }

    @Override
    ModelServer connect() {
        return new ModelServers(home, home, Workbench.PYTHON).at(ModelRole.STUDENT, scripted.uri());
    }

    @Override
    Path adapter() {
        return home;
    }
}
