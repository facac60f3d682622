package dev.tadka.contract.ingest;

import com.fasterxml.jackson.annotation.JsonUnwrapped;

public record ListedCorrection(@JsonUnwrapped Correction correction, String title, String file) {}
