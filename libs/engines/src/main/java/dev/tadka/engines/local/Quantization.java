package dev.tadka.engines.local;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How the weights of a GGUF file are stored. */
public enum Quantization {
    Q4_0,
    Q8_0,
    F16,
    F32;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
