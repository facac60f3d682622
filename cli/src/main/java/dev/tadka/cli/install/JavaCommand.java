package dev.tadka.cli.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command that runs one of this build's jars, on this JDK. */
final class JavaCommand {

    private JavaCommand() {}

    static List<String> of(Home home, String artifact, List<String> options, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        try (var jars = Files.newDirectoryStream(Path.of(home.required("TADKA_BUILD")), artifact + "-[0-9]*.jar")) {
            command.addAll(List.of("-jar", jars.iterator().next().toString()));
        }
        command.addAll(List.of(arguments));
        return command;
    }
}
