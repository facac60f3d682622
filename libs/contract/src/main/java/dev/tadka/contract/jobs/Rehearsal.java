package dev.tadka.contract.jobs;

import java.util.List;

/** What a rehearsal found to be in order. One that finds a fault fails instead. */
public record Rehearsal(List<RehearsalFinding> findings) {

    /**
     * @param part a role, or an arm of the training
     * @param place a host, a pod, or this machine
     */
    public record RehearsalFinding(String part, String place, String subject, String detail) {

        public static final String THIS_MACHINE = "this machine";

        public RehearsalFinding of(String otherPart) {
            return new RehearsalFinding(otherPart, place, subject, detail);
        }

        public String text() {
            return "%s on %s, %s: %s".formatted(part, place, subject, detail);
        }
    }
}
