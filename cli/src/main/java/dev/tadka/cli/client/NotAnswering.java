package dev.tadka.cli.client;

import dev.tadka.cli.terminal.CommandFailed;

/** A service cannot be reached, or cannot reach its database. */
final class NotAnswering extends CommandFailed {

    NotAnswering(String message) {
        super(message);
    }
}
