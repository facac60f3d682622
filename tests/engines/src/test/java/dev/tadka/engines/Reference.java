package dev.tadka.engines;

import dev.tadka.engines.local.ModelFiles;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.Completion;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.Sampling;
import dev.tadka.inference.local.ModelWorker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tools.jackson.databind.json.JsonMapper;

/**
 * A model, and what PyTorch and PEFT make of it; reference.py writes it.
 *
 * @param base the log-probabilities of the likeliest first tokens of an answer to the question
 */
record Reference(
        String folder, List<ChatMessage> question, List<Double> base, List<Double> tuned, List<Prompt> prompts) {

    /** @param tokens as training encodes them */
    record Prompt(List<ChatMessage> messages, List<Integer> tokens) {}

    private static final Path ALL = compute();

    static Reference of(String family) {
        return JsonMapper.shared().readValue(ALL.resolve(family).resolve("reference.json"), Reference.class);
    }

    static Path adapter(String family, String variant) {
        return ALL.resolve(family).resolve(variant);
    }

    /** The largest difference between the expected log-probabilities and those that a served model gives. */
    double distance(List<Double> expected, ModelServer server, String model) {
        ChatRequest request =
                ChatRequest.of(model, question, Sampling.greedy(1)).withLogProbabilities(expected.size());
        List<Completion.Candidate> served =
                server.complete(request).logProbabilities().getFirst().likeliest();
        double distance = IntStream.range(0, expected.size())
                .mapToDouble(
                        rank -> Math.abs(expected.get(rank) - served.get(rank).logProbability()))
                .max()
                .orElseThrow();
        System.out.printf(
                "%s on %s is %.6f from PyTorch%n", model, server.engine().label(), distance);
        return distance;
    }

    private static Path compute() {
        Path out = Workbench.folder("reference");
        Path model = new ModelFiles(new ModelWorker(Workbench.PYTHON, Workbench.CACHE))
                .fetch(Workbench.SMALLEST_MODEL, null)
                .folder();
        try {
            Workbench.run(
                    Map.of(), Workbench.PYTHON, "src/test/resources/reference.py", model.toString(), out.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out;
    }
}
