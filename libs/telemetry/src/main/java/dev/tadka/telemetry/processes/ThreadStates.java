package dev.tadka.telemetry.processes;

import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Tells a wait for storage from other sleep. Only a drive's driver is sure to put its threads in state D. */
final class ThreadStates {

    // FUSE sleeps interruptibly, and so do some of the calls of NFS and Lustre. A FUSE server that waits for its next
    // request is in fuse_dev_do_read.
    private static final Pattern STORAGE_WAIT = Pattern.compile("(request_wait_answer|_*fuse_(?!dev_)|nfs|rpc_wait_bit"
            + "|_*rpc_execute|ptlrpc_|osc_|cl_sync_io|ldlm_|obd_get_|folio_wait_bit|wait_on_page_bit).*");
    // These are in state D too: the parent of a vfork, and a frozen cgroup.
    private static final Pattern OTHER_WAIT =
            Pattern.compile("kernel_clone|_do_fork|wait_for_vfork_done|__refrigerator");

    private ThreadStates() {}

    /**
     * @param shown the letter in the thread's stat file
     * @param sleepsIn gives the kernel function that it waits in
     */
    static char of(char shown, boolean isKernelThread, Supplier<String> sleepsIn) {
        boolean waits = switch (shown) {
            case 'D' -> !OTHER_WAIT.matcher(sleepsIn.get()).matches();
            // Lustre waits in the state that was made for idle kernel threads.
            case 'I' -> !isKernelThread;
            case 'S' -> !isKernelThread && STORAGE_WAIT.matcher(sleepsIn.get()).matches();
            default -> false;
        };
        return waits ? 'D' : shown == 'R' ? 'R' : 'S';
    }
}
