package dev.tadka.launch;

import java.nio.file.Path;
import java.time.Clock;
import org.junit.jupiter.api.condition.EnabledIf;

/** The same promises, kept with what a Mac has: ps in place of /proc, and Perl in place of setsid. */
@EnabledIf("hasPs")
class PortableLauncherTest extends LocalLauncherTest {

    static boolean hasPs() {
        return Sessions.canRun("ps", System.getenv("PATH"), Path.of(""));
    }

    @Override
    Launcher launcher() {
        return new LocalLauncher(folder.resolve("records"), table(), Sessions.BY_PERL, Clock.systemUTC());
    }

    @Override
    ProcessTable table() {
        return new PsTable();
    }
}
