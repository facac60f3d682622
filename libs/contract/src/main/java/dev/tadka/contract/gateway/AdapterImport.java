package dev.tadka.contract.gateway;

import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * A PEFT adapter that was trained elsewhere.
 *
 * @param path a PEFT folder on the gateway's machine
 * @param repository a Hub id, in place of a path
 * @param revision a branch, tag or commit of that repository
 */
public record AdapterImport(
        @Nullable @Size(max = 4096) String path,

        @Nullable @Pattern(regexp = "\\w[\\w.-]{0,95}/\\w[\\w.-]{0,95}", message = "must be a Hub id like owner/name")
        String repository,

        @Nullable @Pattern(regexp = "\\w[\\w./-]{0,199}", message = "must be a branch, tag or commit")
        String revision) {}
