package dev.tadka.experiments;

import dev.tadka.engines.local.LocalEngine;
import dev.tadka.engines.local.Quantization;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.Sampling;
import dev.tadka.launch.Launch;
import dev.tadka.launch.Launched;
import dev.tadka.launch.LocalLauncher;
import dev.tadka.system.AnsweringProgram;
import dev.tadka.system.DurableFiles;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.agent.Agents;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.flip.FlipFailed;
import dev.tadka.telemetry.flip.FolderWork;
import dev.tadka.telemetry.flip.StoragePython;
import dev.tadka.telemetry.measuring.Phase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Pieces of the stages, as work for a flip experiment. Those that write do so in a new folder each time. */
public record Pieces(Path home, StoragePython python) {

    private static final double WARMING_SECONDS = 4;

    /** Work that holds a process. */
    public interface Piece extends FolderWork, AutoCloseable {

        @Override
        void close() throws IOException;
    }

    /** The three passes over a file of the folder. */
    public FolderWork ingest(String source) {
        var warm = new AtomicBoolean();
        return folder -> {
            Path corpus = Files.createTempDirectory(folder, "corpus");
            // The first trial is not timed. Until the JVM has compiled the passes, each would be faster than the last.
            for (double seconds = warm.getAndSet(true) ? WARMING_SECONDS : 0; seconds < WARMING_SECONDS; ) {
                seconds +=
                        ThreePasses.run(List.of(folder.resolve(source)), corpus).seconds();
            }
            List<PhaseProfile> phases = new ArrayList<>();
            try (Phase phase = Phase.ofThisProcess("ingest", home, Agents.NONE, phases::add)) {
                ThreePasses passes = ThreePasses.run(List.of(folder.resolve(source)), corpus);
                try (Stream<Path> files = Files.list(corpus)) {
                    for (Path file : files.toList()) {
                        DurableFiles.sync(file);
                    }
                }
                phase.note(Signal.STORAGE_BYTES, (double)
                        (passes.unifiedBytes() + Phase.sizeOf(List.of(folder.resolve(source), corpus))));
            }
            DurableFiles.deleteTree(corpus);
            return FolderWork.Trial.of(phases);
        };
    }

    /** One save of so many bytes by training's own writer, up to its commit. */
    public Piece save(long bytes, int threads) throws IOException, InterruptedException {
        return inWorker("save", bytes, threads);
    }

    /** The first so many bytes of a model's tensors, read as vLLM's default loader reads them. */
    public Piece tensors(long bytes) throws IOException, InterruptedException {
        return inWorker("tensors", bytes, 1);
    }

    /**
     * llama-server, from its launch to the end of one answer.
     *
     * @param modelFolder has the model's configuration
     * @param gguf the name of its weights in the experiment's folder
     */
    public FolderWork load(
            String llamaServer, Path modelFolder, String gguf, Quantization quantization, String request, int tokens) {
        return folder -> {
            Path scratch = Files.createTempDirectory("tadka-load");
            var engine = new LocalEngine(
                    "flip-engine",
                    scratch,
                    freePort(),
                    "measured",
                    modelFolder,
                    1,
                    1024,
                    scratch.resolve("engine.log"));
            Launch launch = engine.onLlamaServer(llamaServer, folder.resolve(gguf), quantization);
            List<PhaseProfile> phases = new ArrayList<>();
            Launched process = null;
            try (var servers = new ModelServers(scratch, scratch, python.program());
                    Phase phase = Phase.ofChildren("load", home, Agents.NONE, phases::add)) {
                process = new LocalLauncher(scratch.resolve("processes")).start(launch);
                phase.watch(process.pid());
                ModelServer server = servers.at(ModelRole.STUDENT, "http://127.0.0.1:" + engine.port());
                while (!server.isReady(engine.model())) {
                    if (process.awaitExit(Duration.ofMillis(20))) {
                        throw new FlipFailed("llama-server did not start:\n" + process.logTail(8));
                    }
                }
                var _ = server.complete(ChatRequest.of(
                        engine.model(),
                        List.of(ChatMessage.system("Cook."), ChatMessage.user(request)),
                        Sampling.greedy(tokens)));
                phase.moved(List.of(folder.resolve(gguf)));
            } finally {
                if (process != null) {
                    process.remove(Duration.ofSeconds(10));
                }
                DurableFiles.deleteTree(scratch);
            }
            return FolderWork.Trial.of(phases);
        };
    }

    public static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private Piece inWorker(String piece, long bytes, int threads) throws IOException, InterruptedException {
        var worker = new AnsweringProgram(python.module("pieces", piece, bytes, threads));
        try {
            worker.nextAnswer();
        } catch (InterruptedException cancelled) {
            worker.close();
            throw cancelled;
        }
        boolean writes = piece.equals("save");
        return new Piece() {
            @Override
            public Trial runOn(Path folder) throws IOException, InterruptedException {
                Path used = writes ? Files.createTempDirectory(folder, "checkpoints") : folder;
                List<PhaseProfile> phases = new ArrayList<>();
                try (Phase phase = Phase.ofChildren(piece, home, Agents.NONE, phases::add)) {
                    String answer = worker.ask(JsonMapper.shared().writeValueAsString(used.toString()));
                    phase.note(
                            Signal.STORAGE_BYTES,
                            JsonMapper.shared().readTree(answer).path("bytes").asDouble());
                }
                if (writes) {
                    DurableFiles.deleteTree(used);
                }
                return Trial.of(phases);
            }

            @Override
            public void close() throws IOException {
                worker.close();
            }
        };
    }
}
