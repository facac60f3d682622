package dev.tadka.contract.gen;

import dev.tadka.contract.ids.FeedbackId;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chat-format rows written elsewhere.
 *
 * @param path a file of JSON Lines, JSON or Parquet on the service's machine, or a folder of them
 * @param hub the id of a dataset on the Hugging Face Hub
 * @param feedback the id of an artifact that the gateway made from the cook's thumbs and the guard's repairs
 * @param license goes into the dataset's card
 */
public record ImportSource(
        @Size(max = 4096) @Pattern(regexp = "~?/.*", message = "must start with / or ~/") @Nullable
        String path,

        @Pattern(regexp = "\\w[\\w.-]{0,95}/\\w[\\w.-]{0,95}", message = "must look like owner/name") @Nullable
        String hub,

        @Pattern(regexp = "\\w[\\w./-]{0,199}", message = "must be a branch, a tag or a commit") @Nullable
        String revision,

        @Nullable FeedbackId feedback,
        @Size(max = 200) @Nullable String license) {

    public ImportSource {
        if (Stream.of(path, hub, feedback).filter(Objects::nonNull).count() != 1) {
            throw new IllegalArgumentException("needs exactly one of path, hub and feedback");
        }
        if (revision != null && hub == null) {
            throw new IllegalArgumentException("has a revision, which goes only with hub");
        }
    }

    /** The file or folder that {@code path} names, if that is the source. */
    public Optional<Path> file() {
        return Optional.ofNullable(path)
                .map(given ->
                        Path.of(given.startsWith("~/") ? System.getProperty("user.home") + given.substring(1) : given));
    }
}
