package dev.tadka.cli.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.cli.terminal.CommandFailed;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class PlanCommandTest {
    @Test
    void optionsOverrideTheFileAndExplainShowsTheWorking(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("site.yaml"), "\uFEFFtarget:\r\n  gpus: 8\r\n  nodes: 1\r\nprices: {gpuHour: 2}\r\n");

        String text = run(file.toString(), "--nodes", "4", "--explain");

        assertThat(text)
                .startsWith("Storage is not your problem; buy nothing.")
                .containsPattern("gpus +8 +given")
                .containsPattern("nodes +4 +given")
                .contains("saveTime = checkpointBytes / min(writersRate, storageWrite)")
                .containsPattern("storageWrite +1.35 GB/s +preset")
                .containsPattern("Present +Tuned +Local NVMe +NVMe-oF, RoCE +NVMe-oF, TCP +Parallel FS +Cloud");
    }

    @Test
    void aBadValueIsNamed() {
        PlanCommand command = CommandLine.populateCommand(new PlanCommand(), "--corpus", "lots");
        assertThatThrownBy(command::call)
                .isInstanceOf(CommandFailed.class)
                .hasMessageStartingWith("target.corpusBytes: must be a size");
    }

    private static String run(String... arguments) throws IOException {
        PrintStream terminal = System.out;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try {
            System.setOut(new PrintStream(output, true, UTF_8));
            CommandLine.populateCommand(new PlanCommand(), arguments).call();
        } finally {
            System.setOut(terminal);
        }
        return output.toString(UTF_8);
    }
}
