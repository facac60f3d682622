package dev.tadka.launch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The machine's live processes. A zombie is not one of them. */
interface ProcessTable {

    /** Every process of a launch inherits this variable, which still tells whose it is once it has been orphaned. */
    String LAUNCH_VARIABLE = "TADKA_LAUNCH_ID";

    /** A process id with a mark of when it was born; a later holder of the same id has another mark. */
    record Identity(long pid, String birth) {}

    /** A live process. Its launch id is empty when it has none or hides its environment. */
    record Entry(Identity identity, long parent, long group, boolean suspended, String launchId) {
        long pid() {
            return identity.pid();
        }
    }

    Optional<Identity> identify(long pid);

    List<Entry> entries();

    default boolean isAlive(Identity identity) {
        return identify(identity.pid()).filter(identity::equals).isPresent();
    }

    static ProcessTable ofThisMachine() {
        return Files.exists(Path.of("/proc/self/stat")) ? new ProcFolderTable() : new PsTable();
    }
}
