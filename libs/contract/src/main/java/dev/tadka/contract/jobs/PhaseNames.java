package dev.tadka.contract.jobs;

import java.util.List;

/** The names of measured phases. Stored profiles hold them, and the trainer's worker writes the last three. */
public final class PhaseNames {

    public static final String PLAN = "plan";
    public static final String TEACH = "teach";
    public static final String EXPORT = "export";
    public static final String JUDGE = "judge";
    public static final String LOAD_CANDIDATE = "load candidate";
    public static final String LOAD_ADAPTER = "load adapter";
    public static final String UNIFY = "unify";
    public static final String TAG = "tag";
    public static final String DE_DUPLICATE = "de-duplicate";
    public static final String CORRECT = "correct";
    public static final String FETCH = "fetch";
    public static final String STEPS = "steps";
    public static final String RESTORE = "restore";
    public static final String SAVE = "save";

    private PhaseNames() {}

    /** Whether a service spends a phase of this name waiting for a model server, which the console measures. */
    public static boolean waitsForAnEngine(String phase) {
        return List.of(TEACH, JUDGE, LOAD_CANDIDATE).contains(phase) || phase.startsWith(replay(""));
    }

    /** An engine's start, by the label of its role. */
    public static String load(String role) {
        return "load " + role;
    }

    public static String decoding(String role) {
        return role + " decoding";
    }

    /** An evaluation's requests to one side, by its label. */
    public static String replay(String side) {
        return "replay " + side;
    }
}
