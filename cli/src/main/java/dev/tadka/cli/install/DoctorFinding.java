package dev.tadka.cli.install;

/** What the doctor found about one thing. Only a {@code problem} makes the command fail. */
record DoctorFinding(String name, String level, String detail) {

    static DoctorFinding ok(String name, String detail) {
        return new DoctorFinding(name, "ok", detail);
    }

    static DoctorFinding note(String name, String detail) {
        return new DoctorFinding(name, "note", detail);
    }

    static DoctorFinding problem(String name, String detail) {
        return new DoctorFinding(name, "problem", detail);
    }
}
