package dev.tadka.launch;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The ways to put a command in a session of its own, where the terminal's Ctrl-C and hang-up do not reach it. */
final class Sessions {

    static final List<String> BY_SETSID = List.of("setsid");

    /** macOS has no setsid command, but it has Perl. */
    static final List<String> BY_PERL = List.of("perl", "-MPOSIX", "-e", "POSIX::setsid(); exec @ARGV", "--");

    private Sessions() {}

    /** The words to put before a command on this machine. */
    static List<String> prefix() {
        String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
        return canRun("setsid", path, Path.of("")) ? BY_SETSID : BY_PERL;
    }

    /** Looks for a program as a shell in that folder would. */
    static boolean canRun(String program, String searchPath, Path workingFolder) {
        String[] folders = program.contains("/") ? new String[] {""} : searchPath.split(File.pathSeparator);
        return Arrays.stream(folders)
                .map(folder -> workingFolder.resolve(folder).resolve(program))
                .anyMatch(file -> Files.isRegularFile(file) && Files.isExecutable(file));
    }
}
