package dev.tadka.contract.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.diagnosis.Signal;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class PhaseChangeTest {

    @Test
    void aPhaseIsJudgedByItsRateAndTheOneThatLostMostComesFirst() {
        List<PhaseChange> changes = PhaseChange.between(
                List.of(
                        phase("save", 2, Bottleneck.STORAGE, Signal.STORAGE_BYTES, 2e9),
                        phase("steps", 100, Bottleneck.COMPUTE, Signal.TRAINED_TOKENS, 109)),
                List.of(
                        phase("save", 8, Bottleneck.STORAGE, Signal.STORAGE_BYTES, 8e9),
                        phase("steps", 109, Bottleneck.CONTENDED, Signal.TRAINED_TOKENS, 21)));

        assertThat(changes)
                .extracting(PhaseChange::text)
                .containsExactly(
                        "steps slowed from 109 tokens/s to 21 tokens/s. The slower one was contended, and the other compute. A reason.",
                        "save is much the same: 1.0 GB/s and 1.0 GB/s.");
    }

    @Test
    void aRowSaysWhatItNeedsBesideWhatItHasAndKeepsThoseWordsOnceStored() {
        StageScore row = StageScore.of(
                        Stage.SERVE,
                        null,
                        new ServedAdapter("a", null, false, null, ""),
                        Duration.ofSeconds(10),
                        List.of(phase("load student", 10, Bottleneck.SINGLE_CORE, Signal.STORAGE_BYTES, 400e6)))
                .beside(1e9);

        assertThat(row.flipsAt()).isEqualTo("flips below 40.0 MB/s; you have 25 times that");
        assertThat(StoredJson.MAPPER
                        .readValue(StoredJson.MAPPER.writeValueAsString(row), StageScore.class)
                        .flipsAt())
                .isEqualTo(row.flipsAt());
    }

    private static PhaseProfile phase(String name, double seconds, Bottleneck limit, Signal signal, double value) {
        return new PhaseProfile(
                name,
                seconds,
                limit,
                List.of(signal.figure(value)),
                "",
                1.0,
                0L,
                0L,
                null,
                "A reason.",
                null,
                0.0,
                null,
                null,
                null);
    }
}
