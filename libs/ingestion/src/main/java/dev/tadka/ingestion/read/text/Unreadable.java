package dev.tadka.ingestion.read.text;

import java.io.IOException;
import java.util.Locale;

/** A file or a record cannot be read. The message is written for its owner and goes into the report as it is. */
public class Unreadable extends IOException {

    private static final long serialVersionUID = 1;

    public Unreadable(String reason) {
        super(reason);
    }

    public Unreadable(String reason, Throwable cause) {
        super(reason, cause);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    /** The words for a limit that was passed, with the setting that raises it. */
    public static String past(String what, String limit, long value) {
        return String.format(Locale.ROOT, "%s (%s is %,d)", what, limit, value);
    }

    public static Unreadable tooLarge(int limit) {
        return new Unreadable(past("The document is too large to be read whole", "maxDocumentBytes", limit));
    }
}
