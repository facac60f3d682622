package dev.tadka.engines.supervisor;

import dev.tadka.inference.local.ModelWorker;
import dev.tadka.launch.Launch;
import dev.tadka.launch.LaunchProgress;
import dev.tadka.launch.Launched;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Runs the worker's {@code models} command in the Python that a seat's vLLM runs in, on its host and in its image. The
 * package travels in the environment, since a teacher's host need share no folder with this machine.
 */
record EnginePython(EnginePlaces places, ModelWorker worker) {

    private static final String UNPACK_AND_RUN = """
            set -e
            program=$(command -v "$0") || { echo "There is no program $0. Install vLLM, or set TADKA_VLLM or the role's image."; exit 1; }
            python=$(dirname "$(readlink -f "$program")")/python3
            [ -x "$python" ] || python=python3
            zip=$(mktemp)
            trap 'rm -f "$zip"' EXIT
            printf %s "$TADKA_WORKER_ZIP" | base64 -d >"$zip"
            PYTHONPATH="$zip${PYTHONPATH:+:$PYTHONPATH}" "${TADKA_VLLM_PYTHON:-$python}" -m tadka_worker.models "$@"
            """;

    static boolean isErrand(Launched process) {
        return process.name().matches(".*-python-[-\\p{XDigit}]{36}");
    }

    /** Starts nothing, and so pulls no image. */
    void check(EngineSeat seat, ModelChoice choice) {
        places.ofErrand(seat, choice).check(launch(seat, List.of()));
    }

    /** @throws EngineFailed with the command's complaint */
    JsonNode run(EngineSeat seat, ModelChoice choice, List<String> words, Duration limit, Consumer<String> say) {
        String zip = worker.run(List.of("bundle"), _ -> {}).path("zip").asString();
        String where = seat.place(choice).map(place -> "On " + place + ": ").orElse("");
        Launched process =
                places.ofErrand(seat, choice).start(launch(seat, words).withVariables(Map.of("TADKA_WORKER_ZIP", zip)));
        try {
            if (!new LaunchProgress(process, line -> say.accept(where + line)).awaitExit(limit)) {
                throw new EngineFailed(
                        seat.role(), where + "Its Python gave no answer in " + limit.toSeconds() + " s.");
            }
            List<String> output =
                    process.logTail(20).lines().filter(line -> !line.isBlank()).toList();
            Optional<String> result = output.reversed().stream()
                    .filter(line -> line.matches("\\{.*}"))
                    .findFirst();
            if (process.exitCode().orElse(-1) == 0 && result.isPresent()) {
                return JsonMapper.shared().readTree(result.get());
            }
            String complaint = process.trouble().orElse(output.isEmpty() ? "It printed nothing." : output.getLast());
            throw new EngineFailed(seat.role(), where + complaint + EngineCures.suggestedBy(String.join("\n", output)));
        } catch (InterruptedException e) {
            throw EngineFailed.cancelled(seat.role());
        } finally {
            process.remove(Duration.ofSeconds(2));
            var _ = process.logFile().toFile().delete();
        }
    }

    private Launch launch(EngineSeat seat, List<String> words) {
        EnginePrograms programs = places.programs();
        List<String> command = new ArrayList<>(
                List.of("sh", "-c", UNPACK_AND_RUN, programs.vllm().getFirst()));
        command.addAll(words);
        String name = seat.name() + "-python-" + UUID.randomUUID();
        Path logs = places.folders().logs();
        return new Launch(name, command, programs.hubVariables(), logs, logs.resolve("." + name))
                .withVariables(Map.of("TADKA_VLLM_PYTHON", programs.vllmPython()));
    }
}
