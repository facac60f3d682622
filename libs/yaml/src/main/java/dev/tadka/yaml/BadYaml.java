package dev.tadka.yaml;

/** A text cannot be read as YAML. The message names the cause, for the text's writer. */
public final class BadYaml extends Exception {
    private static final long serialVersionUID = 1;

    public enum Kind {
        SYNTAX,
        TOO_DEEP,
        TOO_LARGE
    }

    private final Kind kind;
    private final int line;

    BadYaml(Kind kind, int line, String cause) {
        super(cause);
        this.kind = kind;
        this.line = line;
    }

    public Kind kind() {
        return kind;
    }

    /** Such as "near line 2: Duplicate key name". */
    public String whereAndWhy() {
        return "near line " + line + ": " + getMessage();
    }
}
