package dev.tadka.eval.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** A short, model-written answer with a model-labelled verdict. */
public record LabelledCase(String request, boolean advice, String answer, Verdict verdict) {
    private static final String TEXT = shippedText();

    public static List<LabelledCase> shipped() {
        return TEXT.lines()
                .map(line -> StoredJson.MAPPER.readValue(line, LabelledCase.class))
                .toList();
    }

    public static String shippedHash() {
        return Sha256.of(TEXT);
    }

    private static String shippedText() {
        try (InputStream in = requireNonNull(LabelledCase.class.getResourceAsStream("labelled-cases.jsonl"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
