package dev.tadka.platform.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretFileTest {

    @Test
    void servicesThatStartTogetherShareOnePrivateSecret(@TempDir Path home) throws IOException {
        Path file = home.resolve("token");

        assertThat(IntStream.range(0, 16)
                        .parallel()
                        .mapToObj(_ -> SecretFile.readOrCreate(file))
                        .distinct())
                .singleElement()
                .asString()
                .hasSize(64);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }
}
