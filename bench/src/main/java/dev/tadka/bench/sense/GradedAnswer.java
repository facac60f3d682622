package dev.tadka.bench.sense;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.tadka.bench.BenchmarkFailed;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** A model's answer to a request, and a reader's grade for it. */
@JsonIgnoreProperties(ignoreUnknown = true)
record GradedAnswer(String request, String answer, String grade) {
    static final List<String> GRADES = List.of("cookable", "flawed", "absurd", "unsafe");

    GradedAnswer {
        requireNonNull(request, "it needs a request");
        requireNonNull(answer, "it needs an answer");
        if (!GRADES.contains(requireNonNull(grade, "it needs a grade"))) {
            throw new IllegalArgumentException("its grade must be one of " + GRADES);
        }
    }

    /** Those of a JSON Lines file, or else the ones that the check was developed on. */
    static List<GradedAnswer> read(@Nullable Path file) throws IOException {
        var answers = new ArrayList<GradedAnswer>();
        try (InputStream in = file == null
                ? requireNonNull(GradedAnswer.class.getResourceAsStream("answers.jsonl"))
                : Files.newInputStream(file)) {
            List<String> lines = new String(in.readAllBytes(), UTF_8).lines().toList();
            for (int at = 0; at < lines.size(); at++) {
                try {
                    if (!lines.get(at).isBlank()) {
                        answers.add(JsonMapper.shared().readValue(lines.get(at), GradedAnswer.class));
                    }
                } catch (JacksonException e) {
                    throw new BenchmarkFailed("Line " + (at + 1) + " of " + file + ": " + e.getOriginalMessage());
                }
            }
        }
        return answers;
    }
}
