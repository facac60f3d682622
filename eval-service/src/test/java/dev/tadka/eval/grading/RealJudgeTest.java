package dev.tadka.eval.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.engines.local.LocalEngine;
import dev.tadka.engines.local.ModelFiles;
import dev.tadka.engines.local.Quantization;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.local.ModelWorker;
import dev.tadka.launch.Launched;
import dev.tadka.launch.LocalLauncher;
import dev.tadka.testkit.TestPorts;
import dev.tadka.testkit.TestTools;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whether a real engine gives the probabilities that the judge is read by. The model is too small to be right. */
@Tag("long")
class RealJudgeTest {

    private static final String MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
    private static final int EVERY = 25;

    @Test
    void aRealModelsFirstTokenIsReadAsYesOrNo(@TempDir Path home) throws IOException {
        try (var servers =
                new ModelServers(home, Path.of(TestTools.get("TADKA_CACHE")), TestTools.get("TADKA_PYTHON"))) {
            var files = new ModelFiles(
                    new ModelWorker(TestTools.get("TADKA_PYTHON"), Path.of(TestTools.get("TADKA_CACHE"))));
            Path folder = files.fetch(MODEL, null).folder();
            var engine =
                    new LocalEngine("judge", home, TestPorts.free(), MODEL, folder, 1, 1024, home.resolve("judge.log"));
            Launched process = new LocalLauncher(home.resolve("processes"))
                    .start(engine.onLlamaServer(
                            TestTools.get("TADKA_LLAMA_SERVER"),
                            files.gguf(folder, Quantization.Q8_0),
                            Quantization.Q8_0));
            try {
                ModelServer judge = servers.at(ModelRole.JUDGE, "http://127.0.0.1:" + engine.port());
                await().atMost(Duration.ofMinutes(5))
                        .failFast(() -> !process.isAlive())
                        .until(() -> judge.isReady(MODEL));
                var reader = new RequestReader(Lexicon.builtIn());
                var replies = new HashSet<Double>();
                List<LabelledCase> cases = LabelledCase.shipped();
                for (int i = 0; i < cases.size(); i += EVERY) {
                    LabelledCase asked = cases.get(i);
                    for (JudgeProtocol.Question question :
                            JudgeProtocol.questions(reader.read(asked.request()), asked.answer(), asked.advice())) {
                        replies.add(JudgeProtocol.yes(judge.complete(JudgeProtocol.asking(MODEL, question.text())))
                                .orElseThrow());
                    }
                }
                assertThat(replies).hasSizeGreaterThan(10).allMatch(yes -> yes > 0 && yes < 1);
            } finally {
                process.remove(Duration.ofSeconds(10));
            }
        }
    }
}
