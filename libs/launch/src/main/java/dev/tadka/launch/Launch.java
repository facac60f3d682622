package dev.tadka.launch;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * What to start.
 *
 * @param environment added to the starter's own; it is never recorded, so secrets belong here and not in the command
 * @param logFile both output streams are appended to it
 * @param labels recorded with the process, so that whoever finds it can tell what it was started for
 */
public record Launch(
        String name,
        List<String> command,
        Map<String, String> environment,
        Path workingFolder,
        Path logFile,
        Map<String, String> labels) {

    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,127}");

    public Launch {
        if (!isValidName(name)) {
            throw new IllegalArgumentException(
                    "A process name is 1 to 128 letters, digits, dots, dashes or underscores, not '" + name + "'");
        }
        if (command.isEmpty()) {
            throw new IllegalArgumentException("The command of " + name + " is empty");
        }
        command = List.copyOf(command);
        environment = Map.copyOf(environment);
        workingFolder = workingFolder.toAbsolutePath();
        logFile = logFile.toAbsolutePath();
        labels = Map.copyOf(labels);
    }

    public Launch(
            String name, List<String> command, Map<String, String> environment, Path workingFolder, Path logFile) {
        this(name, command, environment, workingFolder, logFile, Map.of());
    }

    public Launch withLabels(Map<String, String> newLabels) {
        return new Launch(name, command, environment, workingFolder, logFile, newLabels);
    }

    public Launch withVariables(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(environment);
        all.putAll(more);
        return new Launch(name, command, all, workingFolder, logFile, labels);
    }

    public Launch withCommand(List<String> newCommand) {
        return new Launch(name, newCommand, environment, workingFolder, logFile, labels);
    }

    static boolean isValidName(String name) {
        return NAME.matcher(name).matches();
    }

    /** Leaves out the environment. */
    @Override
    public String toString() {
        return name + " " + command;
    }
}
