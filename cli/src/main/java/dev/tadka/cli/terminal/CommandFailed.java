package dev.tadka.cli.terminal;

/** Ends the command with this message and no stack trace. */
public class CommandFailed extends RuntimeException {

    public CommandFailed(String message) {
        super(message);
    }
}
