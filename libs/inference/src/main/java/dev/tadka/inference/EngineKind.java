package dev.tadka.inference;

import com.fasterxml.jackson.annotation.JsonValue;

public enum EngineKind {
    LLAMA_SERVER("llama-server"),
    VLLM("vllm");

    private final String label;

    EngineKind(String label) {
        this.label = label;
    }

    @JsonValue
    public String label() {
        return label;
    }
}
