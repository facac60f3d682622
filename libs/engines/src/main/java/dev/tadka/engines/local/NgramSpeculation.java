package dev.tadka.engines.local;

import dev.tadka.launch.Launch;
import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Has llama-server guess that the text will go on as it did earlier in the prompt, and check several tokens in one pass.
 * Every token is still sampled from the model, so copying is faster and no less exact.
 *
 * <p>The engine reports no log-probabilities for tokens that it checks in this way. An answer's first token is never one
 * of them. vLLM is left out because its makers do not support speculation together with LoRA.
 */
public final class NgramSpeculation {

    private static final String MATCH_OPTION = "--spec-ngram-simple-size-n";
    private static final String GUESS_OPTION = "--spec-ngram-simple-size-m";

    /** A shorter match is often chance, and on a CPU a wrong guess costs nearly as much as writing it would. */
    private static final int MATCHED_TOKENS = 6;

    private static final int GUESSED_TOKENS = 16;

    private NgramSpeculation() {}

    /** The same launch, with speculation if its llama-server has the options. It would refuse to start otherwise. */
    public static Launch addTo(Launch llamaServer) {
        List<String> help = helpOf(llamaServer.command().getFirst());
        if (!offers(help, MATCH_OPTION) || !offers(help, GUESS_OPTION)) {
            return llamaServer;
        }
        List<String> command = new ArrayList<>(llamaServer.command());
        command.addAll(List.of("--spec-type", "ngram-simple"));
        command.addAll(List.of(MATCH_OPTION, Integer.toString(MATCHED_TOKENS)));
        command.addAll(List.of(GUESS_OPTION, Integer.toString(GUESSED_TOKENS)));
        return new Launch(
                llamaServer.name(),
                command,
                llamaServer.environment(),
                llamaServer.workingFolder(),
                llamaServer.logFile(),
                llamaServer.labels());
    }

    /** llama-server goes on listing an option that it has dropped. */
    private static boolean offers(List<String> help, String option) {
        return help.stream().anyMatch(line -> line.startsWith(option + " ") && !line.contains("removed"));
    }

    private static List<String> helpOf(String program) {
        try {
            return ShortProgram.run(List.of(program, "--help"), Duration.ofMinutes(1))
                    .text()
                    .lines()
                    .toList();
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            return List.of();
        } catch (IOException cannotBeRun) {
            // Its launch fails too, and names the cause.
            return List.of();
        }
    }
}
