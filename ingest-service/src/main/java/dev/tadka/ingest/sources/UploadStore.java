package dev.tadka.ingest.sources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.platform.web.Problems;
import dev.tadka.system.Sha256;
import dev.tadka.text.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;
import org.springframework.web.multipart.MultipartFile;

/** Keeps files as they were sent. The same files give the same id, in whatever order they come. */
@Component
public final class UploadStore {

    /** A folder of their own, since a user's file may be called {@code manifest.json} too. */
    private static final String FILES = "files";

    private static final int MAX_NAME_BYTES = 240;
    private static final int MAX_PATH_BYTES = 1024;

    private final ArtifactStore artifacts;

    UploadStore(ArtifactStore artifacts) {
        this.artifacts = artifacts;
    }

    public static Path filesOf(Artifact upload) {
        return upload.file(FILES);
    }

    public Artifact store(List<MultipartFile> files) throws IOException {
        if (files.isEmpty()) {
            throw Problems.badField("files", "must hold at least one file");
        }
        List<Path> names = files.stream().map(UploadStore::relativeName).toList();
        try (ArtifactDraft draft = artifacts.draft(ArtifactKind.UPLOAD)) {
            List<Received> received = new ArrayList<>();
            for (MultipartFile file : files) {
                Path content = draft.file("part-" + received.size());
                try (InputStream in = file.getInputStream()) {
                    Files.copy(in, content);
                }
                received.add(new Received(names.get(received.size()), content, Sha256.of(content)));
            }
            shelve(received, folderIn(draft));
            return publish(draft, Map.of());
        }
    }

    static Path folderIn(ArtifactDraft draft) throws IOException {
        return Files.createDirectories(draft.file(FILES));
    }

    static Artifact publish(ArtifactDraft draft, Object parameters) throws IOException {
        return draft.publish(new Provenance(null, List.of(), parameters, Map.of()));
    }

    private record Received(Path name, Path content, String sha256) {}

    /** Clients often send bare names, so two folders can each bring a {@code soup.md}. Neither is lost. */
    private static void shelve(List<Received> received, Path folder) throws IOException {
        Set<Path> taken = new HashSet<>();
        for (Received file : received) {
            for (Path parent = file.name().getParent(); parent != null; parent = parent.getParent()) {
                taken.add(parent);
            }
        }
        received.sort(Comparator.comparing(Received::name).thenComparing(Received::sha256));
        Path previous = Path.of("");
        int copy = 1;
        for (Received file : received) {
            copy = file.name().equals(previous) ? copy : 1;
            previous = file.name();
            Path name = file.name();
            while (!taken.add(name)) {
                name = numbered(file.name(), ++copy);
            }
            Path target = folder.resolve(name);
            Files.createDirectories(requireNonNull(target.getParent()));
            Files.move(file.content(), target);
        }
    }

    static Path numbered(Path name, int copy) {
        String file = name.getFileName().toString();
        int end = file.lastIndexOf('.') > 0 ? file.lastIndexOf('.') : file.length();
        return name.resolveSibling(file.substring(0, end) + " (" + copy + ")" + file.substring(end));
    }

    private static Path relativeName(MultipartFile file) {
        String name = requireNonNullElse(file.getOriginalFilename(), "").replace('\\', '/');
        List<String> parts = Arrays.stream(name.split("/"))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .map(FileNames::storable)
                .toList();
        if (parts.isEmpty()) {
            throw Problems.badField("files", "must each have a name");
        }
        if (name.getBytes(UTF_8).length > MAX_PATH_BYTES
                || parts.stream().anyMatch(part -> part.getBytes(UTF_8).length > MAX_NAME_BYTES)) {
            throw Problems.badField(
                    "files",
                    "must have names of at most %d bytes, or %d with their folders"
                            .formatted(MAX_NAME_BYTES, MAX_PATH_BYTES));
        }
        if (parts.contains("..")) {
            throw Problems.badField("files", "must not have .. in a name: " + name);
        }
        try {
            return Path.of(String.join("/", parts));
        } catch (InvalidPathException e) {
            throw Problems.badField("files", "has a name that the server's locale cannot store: " + name);
        }
    }
}
