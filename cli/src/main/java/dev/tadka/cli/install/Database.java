package dev.tadka.cli.install;

import com.sun.security.auth.module.UnixSystem;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.launch.Launch;
import dev.tadka.system.DurableFiles;
import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** The install's own PostgreSQL: a lasting data folder, a generated password, fsync on, loopback only. */
final class Database {

    static final String NAME = "postgresql";
    private static final String USER = "tadka";

    private final Home home;

    Database(Home home) {
        this.home = home;
    }

    boolean isOurs() {
        return home.setting(Settings.DATABASE).isEmpty();
    }

    /** Whether the home has a data folder of its own, in use or not. */
    boolean exists() {
        return Files.exists(data());
    }

    String url() throws IOException {
        return isOurs()
                ? "postgresql://%s:%s@127.0.0.1:%s/postgres"
                        .formatted(USER, Files.readString(passwordFile()).strip(), home.databasePort())
                : home.required(Settings.DATABASE);
    }

    /** The caller holds the home's lock, or two commands would each make a password. */
    void createIfMissing() throws IOException, InterruptedException {
        if (exists()) {
            return;
        }
        byte[] password = new byte[24];
        new SecureRandom().nextBytes(password);
        Files.deleteIfExists(passwordFile());
        Files.createFile(
                passwordFile(), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Files.writeString(
                passwordFile(), HexFormat.of().formatHex(password), StandardOpenOption.WRITE, StandardOpenOption.SYNC);

        // Made under another name, so that an interrupted first start leaves nothing that looks like a database.
        Path draft = Files.createTempDirectory(home.folder(), ".postgresql");
        ShortProgram.Ended initdb = ShortProgram.run(
                command(
                        "initdb",
                        "--username=" + USER,
                        "--pwfile=" + passwordFile(),
                        "--auth=scram-sha-256",
                        "--encoding=UTF8",
                        "--no-locale",
                        "--data-checksums",
                        draft.toString()),
                Duration.ofMinutes(10));
        String output = initdb.text();
        if (initdb.status() != 0) {
            throw new CommandFailed(
                    output.startsWith("unshare")
                            ? "PostgreSQL will not run as root here. Run ./tadka as another user, or set TADKA_DATABASE_URL."
                            : "PostgreSQL could not make its data folder:\n" + output);
        }
        DurableFiles.rename(draft, data());
    }

    Launch launch() {
        List<String> command = command(
                "postgres",
                "-D",
                data().toString(),
                "-h",
                "127.0.0.1",
                "-p",
                Integer.toString(home.databasePort()),
                "-c",
                "unix_socket_directories=",
                "-c",
                "fsync=on",
                "-c",
                "max_connections=150");
        return new Launch(NAME, command, Map.of(), home.folder(), home.log(NAME));
    }

    /** The server keeps its process id on the first line of this file and its state on the last, as pg_ctl reads it. */
    boolean isReady() {
        try {
            List<String> lines = Files.readAllLines(data().resolve("postmaster.pid"));
            return !lines.isEmpty()
                    && lines.getLast().strip().equals("ready")
                    && home.running(NAME)
                            .filter(server -> lines.getFirst().equals(Long.toString(server.pid())))
                            .isPresent();
        } catch (IOException notStarted) {
            return false;
        }
    }

    private List<String> command(String program, String... arguments) {
        List<String> command = new ArrayList<>();
        // PostgreSQL refuses to run as root. In a user namespace of its own it is nobody, and still owns its files.
        if (new UnixSystem().getUid() == 0) {
            command.addAll(List.of("unshare", "--user"));
        }
        command.add(Path.of(home.required("TADKA_POSTGRESQL"), program).toString());
        command.addAll(List.of(arguments));
        return command;
    }

    private Path data() {
        return home.folder().resolve("postgresql");
    }

    private Path passwordFile() {
        return home.folder().resolve("database-password");
    }
}
