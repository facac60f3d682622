package dev.tadka.engines.local;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * @param parameters 0 where only a host has the files
 * @param servedBytes the weights as the engine holds them, which every forward pass reads
 */
public record ModelSize(long parameters, long servedBytes) {
    private static final int LARGEST_HEADER = 100 << 20;

    /** @param gguf what llama-server reads in place of the folder's own files */
    public static ModelSize of(Path folder, Optional<Path> gguf) throws IOException {
        long parameters = 0;
        long bytes = 0;
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.safetensors")) {
            for (Path file : files) {
                parameters += parametersIn(file);
                bytes += Files.size(file);
            }
        }
        return new ModelSize(parameters, gguf.isPresent() ? Files.size(gguf.get()) : bytes);
    }

    private static long parametersIn(Path file) throws IOException {
        try (var in = new DataInputStream(Files.newInputStream(file))) {
            long length = Long.reverseBytes(in.readLong());
            if (length < 0 || length > LARGEST_HEADER) {
                throw new IOException(file + " is not a safetensors file");
            }
            return JsonMapper.shared()
                    .readTree(in.readNBytes((int) length))
                    .valueStream()
                    .filter(tensor -> tensor.path("shape").isArray())
                    .mapToLong(tensor -> tensor.path("shape")
                            .valueStream()
                            .mapToLong(JsonNode::asLong)
                            .reduce(1, (a, b) -> a * b))
                    .sum();
        } catch (JacksonException notJson) {
            throw new IOException(file + " is not a safetensors file", notJson);
        }
    }
}
