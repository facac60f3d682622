package dev.tadka.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.telemetry.Figure;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalTest {

    @Test
    void aModelCannotSendEscapeSequences() {
        assertThat(Terminal.printable("Dal\u001b[2J\r\u009b\n\t- crème")).isEqualTo("Dal[2J\n\t- crème");
    }

    @Test
    void amountsReadWellAtTheirEdges() {
        assertThat(List.of(
                        ReadableFigures.bytes(0),
                        ReadableFigures.bytes(1023),
                        ReadableFigures.bytes(1536),
                        Figure.secondsText(0.04),
                        Figure.secondsText(119.7)))
                .containsExactly("0 B", "1023 B", "1.5 KiB", "0.0 s", "2 min 00 s");
    }
}
