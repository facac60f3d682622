package dev.tadka.train.worker;

import org.jspecify.annotations.Nullable;

/**
 * A student whose files are on this machine.
 *
 * @param model the name that the user gave
 * @param contents a hash of the files of a student that is a folder; a lookup does not wait for it
 */
public record BaseModel(
        String model,
        String revision,
        String folder,
        @Nullable String contents) {}
