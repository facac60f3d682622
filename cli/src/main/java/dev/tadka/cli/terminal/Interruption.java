package dev.tadka.cli.terminal;

/** What to do if Ctrl-C, or a request to terminate, arrives before this is closed. */
public final class Interruption implements AutoCloseable {

    private static volatile boolean underWay;

    private final Thread hook;

    private Interruption(Thread hook) {
        this.hook = hook;
    }

    public static Interruption runs(Runnable action) {
        Thread hook = new Thread(() -> {
            underWay = true;
            action.run();
        });
        Runtime.getRuntime().addShutdownHook(hook);
        return new Interruption(hook);
    }

    /** The main thread runs on meanwhile; what it then sees fail is no news to the user. */
    public static boolean isUnderWay() {
        return underWay;
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyInterrupted) {
            // The action is running, and the JVM ends when it has finished.
        }
    }
}
