package dev.tadka.contract.ingest;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;

public record CorrectionRequest(
        @NotNull @Size(min = 1, max = 1000) List<@NotNull @Valid Correction> corrections) {}
