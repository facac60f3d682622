package dev.tadka.cli.install;

/** What the doctor found about one thing. Only a {@code problem} makes the command fail. */
record Finding(String name, String level, String detail) {

    static Finding ok(String name, String detail) {
        return new Finding(name, "ok", detail);
    }

    static Finding note(String name, String detail) {
        return new Finding(name, "note", detail);
    }

    static Finding problem(String name, String detail) {
        return new Finding(name, "problem", detail);
    }
}
