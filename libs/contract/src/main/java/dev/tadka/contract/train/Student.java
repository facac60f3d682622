package dev.tadka.contract.train;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import org.jspecify.annotations.Nullable;

/** The model to train. Other stages also name its servers' endpoints; training needs none, and takes the same object. */
@JsonIgnoreProperties("endpoints")
public record Student(
        @NotNull
        @Pattern(
                regexp = "/[^\\x00-\\x1F\\x7F]{1,1000}|\\w[\\w.-]{0,95}(/\\w[\\w.-]{0,95})?",
                message = "must be a Hugging Face model id, or the absolute path of a folder")
        String model,

        @Pattern(regexp = "\\w[\\w./:-]{0,199}", message = "must be a commit, a branch or a tag") @Nullable
        String revision) {}
