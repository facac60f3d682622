package dev.tadka.inference.local;

import dev.tadka.system.DurableFiles;
import dev.tadka.system.ExclusiveLock;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * {@code $TADKA_HOME/engines/PORT}: what every service needs to use an engine that this installation started. It holds
 * the API key, and for llama-server the presets: one section for the base model and one for each adapter.
 *
 * <p>The presets name links in this folder, because llama-server misreads a path with a comma or a semicolon in it.
 */
public final class EngineFolder {

    public static final String PRESETS = "presets.ini";

    private static final String KEY = "key";
    private static final String BASE_WEIGHTS = "base.gguf";
    private static final Pattern UNFIT_FOR_A_SECTION = Pattern.compile("[]\\[,:\\p{Cntrl}]");
    private static final SecureRandom RANDOM = new SecureRandom();

    private interface Change {
        void apply() throws IOException;
    }

    private final Path path;

    public EngineFolder(Path home, int port) {
        this.path = home.toAbsolutePath().resolve("engines").resolve(Integer.toString(port));
    }

    public Path path() {
        return path;
    }

    public Optional<String> apiKey() {
        return read(KEY).map(String::strip).filter(key -> !key.isEmpty());
    }

    /** The base model in its Hub format, whose shape an adapter's conversion needs. */
    public Path baseFolder() {
        return path.resolve("base");
    }

    public boolean hasPresetsFor(String baseModel) {
        return presets().startsWith(header(baseModel));
    }

    public boolean hasAdapter(String name) {
        return presets().contains(adapterSection(name)) && Files.exists(path.resolve(name + ".gguf"));
    }

    public void addAdapter(String name, Path gguf) {
        change(() -> {
            link(name + ".gguf", gguf);
            if (!hasAdapter(name)) {
                DurableFiles.replaceSecret(path.resolve(PRESETS), presets() + adapterSection(name));
            }
        });
    }

    /** Runs while no other thread or service changes the folder. */
    public void exclusively(Runnable action) {
        change(action::run);
    }

    public String ensureApiKey() {
        change(() -> {
            if (apiKey().isEmpty()) {
                byte[] secret = new byte[32];
                RANDOM.nextBytes(secret);
                DurableFiles.replaceSecret(path.resolve(KEY), HexFormat.of().formatHex(secret));
            }
        });
        return apiKey().orElseThrow();
    }

    /** Keeps the adapters if the base model is the one from last time, so that a restart loses none. */
    public void writePresets(String model, Path modelFolder, Path gguf) {
        if (UNFIT_FOR_A_SECTION.matcher(model).find()) {
            throw new ModelUnavailable(
                    "llama-server cannot serve a model whose name holds a bracket, comma or colon: " + model);
        }
        change(() -> {
            link("base", modelFolder);
            link(BASE_WEIGHTS, gguf);
            if (!hasPresetsFor(model)) {
                DurableFiles.replaceSecret(path.resolve(PRESETS), header(model));
            }
        });
    }

    private static String header(String model) {
        return "[%s]\nmodel = %s\n".formatted(model, BASE_WEIGHTS);
    }

    private static String adapterSection(String name) {
        return "\n" + header(name) + "lora = " + name + ".gguf\n";
    }

    private String presets() {
        return read(PRESETS).orElse("");
    }

    private void change(Change change) {
        try (var _ = ExclusiveLock.acquire(Files.createDirectories(path), ".lock")) {
            change.apply();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<String> read(String name) {
        // The key is asked for at each request, and an exception costs more than a look.
        if (!Files.isDirectory(path)) {
            return Optional.empty();
        }
        try {
            return Optional.of(Files.readString(path.resolve(name)));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void link(String name, Path target) throws IOException {
        Path draft = path.resolve(name + ".draft");
        Files.deleteIfExists(draft);
        DurableFiles.rename(Files.createSymbolicLink(draft, target.toAbsolutePath()), path.resolve(name));
    }
}
